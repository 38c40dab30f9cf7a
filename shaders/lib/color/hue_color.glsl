// @node Colour: Hue
// @also rainbow
// @in hue 0 range 0 1
// @out pure

// The pure colour of a hue: red at 0, then green, blue and red again at 1.
vec3 hueColor(float hue) {
    return clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
}
