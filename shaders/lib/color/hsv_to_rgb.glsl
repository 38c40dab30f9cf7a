// @node Colour
// @in hue 0 range 0 1
// @in saturation 1 range 0 1
// @in value 1 range 0 1
// @out color

// A colour from its hue, saturation and value.
vec3 hsvToRgb(float hue, float saturation, float value) {
    return mix(vec3(1.0, 1.0, 1.0), hueColor(hue), saturation) * value;
}
