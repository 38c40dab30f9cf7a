// For a sheet whose smaller copies are the texture's own mip levels.

// One texel of a mip level, given by the UV of its centre.
vec4 readLevel(sampler2D map, vec2 sheetUv, float level) {
    return textureLod(map, sheetUv, level);
}
