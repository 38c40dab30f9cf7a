// @node Vectors
// @also append combine
// @in color #ffffff
// @in alpha 1 range 0 1
// @out colorAndAlpha

// Gives a colour an alpha.
vec4 withAlpha(vec3 color, float alpha) {
    return vec4(color, alpha);
}
