// The two stages for a scatter of plain sprites, where nothing differs from pixel to pixel but the
// place in the texture. The sheet is one that makeDirectSheet prepared, and in its frame table a
// step's rectangle is the UVs of what is visible, and its trim is where that lies in the frame.

// The premultiplied tint.
uniform vec4 u_directTint;

Vertex shadeVertex(int index) {
    vec2 corner = vec2(float(index & 1), float((index >> 1) & 1));
    Vertex v = placeCorner(index >> 2, corner);
    vec2 inward = (mix(v.trim.xy, v.trim.zw, corner) - corner) * u_spriteSizePx;
    v.screen.xy += (v.tangent.xy * inward.x - v.bitangent.xy * inward.y) * vec2(1.0, -1.0);
    v.uv = mix(v.rectPx.xy, v.rectPx.zw, corner);
    return v;
}

vec4 shadeFragment(Vertex v) {
    return texture(u_sheet, v.uv) * u_directTint;
}
