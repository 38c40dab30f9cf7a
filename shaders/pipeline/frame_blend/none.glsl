// Each frame is held until the next.

vec4 frameMotion(Fragment f) {
    return f.motion;
}

vec4 sampleAnimated(sampler2D map, Fragment f, vec2 uv, float premultiplied) {
    return sampleFrame(map, f, f.frame, uv, premultiplied);
}
