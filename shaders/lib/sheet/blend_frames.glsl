// @node Sheet: Frame blend
// @also crossfade tween
// @in t = f.blend
// @out blended rgb a

// Fades from the playing frame to the next. Without a link, T follows the playback.
vec4 blendFrames(Fragment f, vec2 uv, float t) {
    vec4 now = sampleFrame(u_sheet, f, f.frame, uv, u_sheetPremultiplied);
    vec4 next = sampleFrame(u_sheet, f, f.nextFrame, uv, u_sheetPremultiplied);
    return mixStraight(now, next, t);
}
