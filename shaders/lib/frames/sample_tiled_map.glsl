// @node Sheet: Sample map
// @also normal emission mask texture
// @in tiling 1,1
// @out texel rgb r g b a

// Samples a map that has a tiling and an offset of its own. It wraps inside the frame.
vec4 sampleTiledMap(sampler2D map, Fragment f, vec2 uv, vec2 tiling, vec2 offset) {
    Fragment tiled = f;
    tiled.pixelUv *= abs(tiling);
    tiled.wraps = max(f.wraps, sign(abs(tiling - 1.0) + abs(offset)));
    return sampleMap(map, tiled, uv * tiling + offset);
}
