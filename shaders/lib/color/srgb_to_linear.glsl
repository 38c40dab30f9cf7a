// @node Colour: sRGB to linear
// @also gamma
// @in color #808080
// @out light

// Turns a stored colour into amounts of light, which add and mix as light does.
vec3 srgbToLinear(vec3 color) {
    vec3 curved = pow((max(color, 0.0) + 0.055) / 1.055, vec3(2.4, 2.4, 2.4));
    return mix(color / 12.92, curved, step(0.04045, color));
}
