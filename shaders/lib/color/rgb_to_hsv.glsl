// @node Colour
// @in color #ff8040
// @out hsv x y z

// A colour's hue (x), saturation (y) and value (z), each from 0 to 1.
vec3 rgbToHsv(vec3 color) {
    float high = max(color.r, max(color.g, color.b));
    float spread = high - min(color.r, min(color.g, color.b));
    vec3 sixths = (color.gbr - color.brg) / max(spread, 0.000001) + vec3(6.0, 2.0, 4.0);
    float hue = high == color.r ? sixths.r : (high == color.g ? sixths.g : sixths.b);
    return vec3(hue / 6.0 - step(6.0, hue), spread / max(high, 0.000001), high);
}
