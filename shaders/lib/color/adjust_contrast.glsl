// @node Colour: Brightness and contrast
// @in color #808080
// @in brightness 0 range -1 1
// @in contrast 1 range 0 3
// @out adjusted

// Spreads colours away from middle grey, then lightens them.
vec4 adjustContrast(vec4 color, float brightness, float contrast) {
    return vec4((color.rgb - 0.5) * contrast + 0.5 + brightness, color.a);
}
