// @node Colour: Linear to sRGB
// @also gamma
// @in light 0.5 range 0 1
// @out color

// Turns amounts of light back into a colour to show.
vec3 linearToSrgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 0.000001), vec3(1.0, 1.0, 1.0) / 2.4) - 0.055;
    return mix(light * 12.92, curved, step(0.0031308, light));
}
