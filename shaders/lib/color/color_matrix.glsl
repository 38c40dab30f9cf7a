// @node Colour
// @also channel mixer sepia
// @in color #ffffff
// @in red 1,0,0,0
// @in green 0,1,0,0
// @in blue 0,0,1,0
// @out graded

// Makes each channel from so much red, green and blue, plus a constant.
vec4 colorMatrix(vec4 color, vec4 red, vec4 green, vec4 blue) {
    vec4 parts = vec4(color.rgb, 1.0);
    return vec4(dot(red, parts), dot(green, parts), dot(blue, parts), color.a);
}
