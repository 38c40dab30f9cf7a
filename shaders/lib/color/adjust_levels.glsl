// @node Colour: Levels
// @also gamma curve
// @in color #808080
// @in black 0 range 0 1
// @in white 1 range 0 1
// @in gamma 1 range 0.1 4
// @out levelled

// Picks the levels that become black and white, and bends those between.
vec4 adjustLevels(vec4 color, float black, float white, float gamma) {
    vec3 share = clamp((color.rgb - black) / max(white - black, 0.000001), 0.000001, 1.0);
    return vec4(pow(share, vec3(1.0, 1.0, 1.0) / gamma), color.a);
}
