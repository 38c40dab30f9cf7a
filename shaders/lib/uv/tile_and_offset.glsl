// @node UV
// @also scale repeat shift
// @in tiling 1,1
// @out tiledUv

// Repeats and shifts a UV.
vec2 tileAndOffset(vec2 uv, vec2 tiling, vec2 offset) {
    return uv * tiling + offset;
}
