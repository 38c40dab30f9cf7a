// For exports, whose sheets must be plain images that any engine imports.

// One texel of a mip level, given by the UV of its centre. The smaller levels lie in a row below
// the sheet. A map that is not used is a single texel.
vec4 readLevel(sampler2D map, vec2 sheetUv, float level) {
    ivec2 sheetPx = ivec2(u_sheetSizePx);
    int shift = int(level);
    ivec2 texel = ivec2(sheetUv * vec2(float(sheetPx.x >> shift), float(sheetPx.y >> shift)));
    if (shift > 0) {
        texel += ivec2(sheetPx.x - (sheetPx.x >> (shift - 1)), sheetPx.y);
    }
    return texelFetch(map, clamp(texel, ivec2(0, 0), textureSize(map, 0) - 1), 0);
}
