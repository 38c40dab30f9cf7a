// @node Colour: Dither
// @also bayer ordered stipple
// @in value 0.5 range 0 1
// @out dots

// Turns a level into a pattern of whole texels that are 0 or 1.
float orderedDither(Fragment f, float value, vec2 uv) {
    vec2 texel = floor(uv / f.texelUv);
    int x = int(texel.x) & 3;
    int y = int(texel.y) & 3;
    int rank = (((x ^ y) & 1) << 3) | ((y & 1) << 2) | ((x ^ y) & 2) | (y >> 1);
    return step((float(rank) + 0.5) / 16.0, value);
}
