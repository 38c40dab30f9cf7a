// @node Noise
// @also static grain hash random
// @in cells 32 range 1 256
// @in seed 0 range 0 100
// @out grain

// An unrelated number from 0 to 1 for each cell of a grid. Each whole seed gives others.
float whiteNoise(vec2 uv, float cells, float seed) {
    return cellRandom(floor(uv * cells) + floor(seed) * vec2(257.0, 619.0), 65536.0).x;
}
