// Reads the texel whose centre is at centrePx in the untrimmed, upright frame. Past the frame's
// edge it wraps or stops, as `wraps` says, so it never reads a neighbour.
vec4 frameTexel(sampler2D map, Frame frame, vec2 centrePx, vec2 wraps) {
    vec2 stopped = clamp(centrePx, vec2(0.5, 0.5), frame.sizePx - 0.5);
    vec2 wrapped = centrePx - frame.sizePx * floor(centrePx / frame.sizePx);
    vec2 texel = floor(mix(stopped, wrapped, wraps) - frame.trimPx);

    vec2 last = uprightSize(frame) - 1.0;
    vec2 kept = step(vec2(0.0, 0.0), texel) * step(texel, last);

    if (frame.turns >= 2.0) texel.x = last.x - texel.x;
    if (frame.turns == 1.0 || frame.turns == 2.0) texel.y = last.y - texel.y;
    if (frame.turns == 1.0 || frame.turns == 3.0) texel = texel.yx;
    vec2 sheetUv = (frame.rectPx.xy + texel + 0.5) / frame.sheetPx;
    return readLevel(map, sheetUv, frame.level) * (kept.x * kept.y);
}
