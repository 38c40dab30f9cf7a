// The two stages for a scatter of plain sprites, where nothing differs from pixel to pixel but the
// place in the texture. The sheet is one that makeDirectSheet prepared, and in its frame table a
// step's rectangle is the UVs of what is visible, and its trim is where that lies in the frame.

// What upright quads are cut to, in canvas pixels. Left to the clipper, a quad at the viewport's
// edge would become triangles, which a software rasteriser fills four times as slowly.
uniform vec4 u_viewportPx;

Vertex shadeVertex(int index) {
    vec2 corner = vec2(float(index & 1), float((index >> 1) & 1));
    Vertex v = placeCorner(index >> 2, corner);
    vec2 inward = (mix(v.trim.xy, v.trim.zw, corner) - corner) * u_spriteSizePx;
    vec2 trimmedPx = v.screen.xy + (v.tangent.xy * inward.x - v.bitangent.xy * inward.y) * vec2(1.0, -1.0);
    v.screen.xy = clamp(trimmedPx, u_viewportPx.xy, u_viewportPx.zw);

    vec2 sizePx = max((v.trim.zw - v.trim.xy) * u_spriteSizePx, 0.000001);
    v.uv = mix(v.rectPx.xy, v.rectPx.zw, corner + (v.screen.xy - trimmedPx) * u_flip / sizePx);
    return v;
}

vec4 shadeFragment(Vertex v) {
    return texture(u_sheet, v.uv);
}
