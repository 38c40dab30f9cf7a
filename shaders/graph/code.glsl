// @in color #ffffff
// @in amount 1 range 0 2

// Your own GLSL function. Its arguments are the node's inputs, and it may call the library.
vec4 custom(Fragment f, vec4 color, float amount) {
    return vec4(color.rgb * amount, color.a);
}
