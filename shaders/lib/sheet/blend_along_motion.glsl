// @node Sheet: Motion vectors
// @also flow optical tween
// @in strength 0.25 range 0 1
// @in t = f.blend
// @out blended rgb a

// Slides the playing frame and the next toward each other along a map of moves, as it fades.
vec4 blendAlongMotion(Fragment f, sampler2D map, vec2 uv, float strength, float t) {
    vec2 leaving = decodeMotion(sampleFrame(map, f, f.frame, uv, 0.0).rg) * strength;
    vec2 arriving = decodeMotion(sampleFrame(map, f, f.nextFrame, uv, 0.0).rg) * strength;
    vec4 now = sampleFrame(u_sheet, f, f.frame, uv - t * leaving, u_sheetPremultiplied);
    vec4 next = sampleFrame(u_sheet, f, f.nextFrame, uv + (1.0 - t) * arriving, u_sheetPremultiplied);
    return mixStraight(now, next, t);
}
