// @in color #ffffff
// @in amount 1 range 0 2

// Your own GLSL function, whose arguments are the node's inputs.
// Double-click the node to edit it.
vec4 custom(Fragment f, vec4 color, float amount) {
    return vec4(color.rgb * amount, color.a);
}
