// @node Colour
// @also rotate recolour
// @in color #ff8040
// @in turns 0.5 range 0 1
// @out shifted

// Moves a colour round the colour wheel.
vec4 shiftHue(vec4 color, float turns) {
    vec3 hsv = rgbToHsv(color.rgb);
    return vec4(hsvToRgb(hsv.x + turns, hsv.y, hsv.z), color.a);
}
