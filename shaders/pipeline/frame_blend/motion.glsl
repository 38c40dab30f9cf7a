// Each frame slides along its motion vectors as it fades into the next.

vec2 storedMove(Fragment f, Frame frame) {
    // Trimmed-away space holds no vectors, so it takes those of the nearest edge.
    vec2 p = mix(f.uv, fract(f.uv), f.wraps) * frame.sizePx;
    p = clamp(p, frame.trimPx + 0.5, frame.trimPx + uprightSize(frame) - 0.5);
    vec2 move = decodeMotion(sampleFrame(u_motion_map, f, frame, p / frame.sizePx, 0.0).rg);
    return move * vec2(1.0, u_motion_flip_green ? -1.0 : 1.0) * u_motion_strength;
}

vec4 frameMotion(Fragment f) {
    return vec4(storedMove(f, f.frame), storedMove(f, f.nextFrame));
}

vec4 sampleAnimated(sampler2D map, Fragment f, vec2 uv, float premultiplied) {
    vec4 now = sampleFrame(map, f, f.frame, uv - f.blend * f.motion.xy, premultiplied);
    vec4 next = sampleFrame(map, f, f.nextFrame, uv + (1.0 - f.blend) * f.motion.zw, premultiplied);
    return mixStraight(now, next, f.blend);
}
