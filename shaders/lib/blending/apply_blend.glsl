// @node Blending: Colour overlay
// @also flash fill tint
// @in base #808080
// @in color #ffffff
// @in amount 0.5 range 0 1
// @out covered

// Covers a colour with another and keeps its alpha, as a hit flash does.
vec4 applyBlend(vec4 base, vec3 color, float amount) {
    return vec4(mix(base.rgb, color, amount), base.a);
}
