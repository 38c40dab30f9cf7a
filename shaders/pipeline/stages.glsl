// The two stages. A target's main() calls one of them and nothing else. The shape, the filter,
// frame blending and the finish each come from one file of the folder of that name.

Frame unpackFrame(vec4 rectPx, vec4 trim) {
    Frame frame;
    frame.rectPx = rectPx;
    frame.trimPx = trim.xy;
    frame.sizePx = u_frameSizePx;
    frame.sheetPx = u_sheetSizePx;
    frame.turns = trim.z;
    frame.level = 0.0;
    frame.topLevel = min(trim.w, u_maxLevel);
    return frame;
}

Fragment toFragment(Vertex v) {
    Fragment f;
    // Left unwrapped: the wrap is made for each texel read, so that it is filtered like any other.
    f.uv = v.uv * u_tiling.xy + u_tiling.zw + vec2(u_scrollU, u_scrollV);
    f.spriteUv = v.uv;
    f.pixelUv = vec2(0.0, 0.0);
    f.texelUv = 1.0 / u_frameSizePx;
    f.wraps = u_wraps;
    f.position = v.position;
    f.tangent = v.tangent;
    f.bitangent = v.bitangent;
    f.normal = normalize(v.normal);
    f.view = normalize(v.view);
    f.color = v.color;
    f.member = v.member;
    f.frameIndex = v.playback.x;
    f.blend = v.playback.y;
    f.phase = v.playback.z;
    f.motion = vec4(0.0, 0.0, 0.0, 0.0);
    f.frame = unpackFrame(v.rectPx, v.trim);
    f.nextFrame = unpackFrame(v.nextRectPx, v.nextTrim);
    return f;
}

// Every shape is a list of quads, with corners numbered top-left, top-right, bottom-left,
// bottom-right.
Vertex shadeVertex(int index) {
    Vertex v = placeCorner(index >> 2, vec2(float(index & 1), float((index >> 1) & 1)));
    return moveVertex(v);
}

// Gives premultiplied colour.
vec4 shadeFragment(Vertex v) {
    Fragment f = toFragment(v);
    vec2 across = dFdx(v.uv);
    vec2 down = dFdy(v.uv);
    f.pixelUv = sqrt(across * across + down * down) * abs(u_tiling.xy);
    f.motion = frameMotion(f) * v.playback.w;

    Surface s = plainSurface();
    surface(f, s);
    s.color *= u_tint * f.color;
    s.color.a = clamp(s.color.a, 0.0, 1.0) * u_layerOpacity;
    return finish(f, s) * u_modulate;
}

Surface plainSurface() {
    Surface s;
    s.color = vec4(1.0, 1.0, 1.0, 1.0);
    s.clip = 1.0;
    s.normal = vec3(0.0, 0.0, 1.0);
    s.gloss = 0.5;
    s.specular = vec3(0.0, 0.0, 0.0);
    s.emission = vec3(0.0, 0.0, 0.0);
    s.light = vec3(1.0, 1.0, 1.0);
    s.highlight = vec3(0.0, 0.0, 0.0);
    s.fog = vec4(0.0, 0.0, 0.0, 0.0);
    return s;
}

vec3 surfaceColor(Surface s) {
    return mix(s.color.rgb * s.light + s.highlight + s.emission, s.fog.rgb, s.fog.a);
}

// The sheet's colour at a frame-local UV, with straight alpha.
vec4 sampleSheet(Fragment f, vec2 uv) {
    return sampleAnimated(u_sheet, f, uv, u_sheetPremultiplied);
}

// The same for another sheet that is laid out like the main one.
vec4 sampleMap(sampler2D map, Fragment f, vec2 uv) {
    return sampleAnimated(map, f, uv, 0.0);
}
