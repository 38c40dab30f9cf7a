// Each frame fades into the next.

vec4 frameMotion(Fragment f) {
    return f.motion;
}

vec4 sampleAnimated(sampler2D map, Fragment f, vec2 uv, float premultiplied) {
    vec4 now = sampleFrame(map, f, f.frame, uv, premultiplied);
    vec4 next = sampleFrame(map, f, f.nextFrame, uv, premultiplied);
    return mixStraight(now, next, f.blend);
}
