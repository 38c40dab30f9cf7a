// Premultiplied colour for every blend function; u_opaque makes it solid without another program.

vec4 finish(Fragment f, Surface s) {
    return vec4(surfaceColor(s), 1.0) * max(s.color.a, u_opaque) * step(0.5, s.clip);
}
