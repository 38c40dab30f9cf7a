// @node Vectors
// @also splat mask
// @in mask 1,0,0,0
// @in red #ff0000
// @in green #00ff00
// @in blue #0000ff
// @in alpha #000000
// @out blended

// Adds up four colours, each weighted by one channel of a mask.
vec3 channelBlend(vec4 mask, vec3 red, vec3 green, vec3 blue, vec3 alpha) {
    return red * mask.r + green * mask.g + blue * mask.b + alpha * mask.a;
}
