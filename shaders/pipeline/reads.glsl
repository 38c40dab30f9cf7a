// The texture reads, apart from readLevel, which comes from a file of shaders/targets.

// One texel of a table of floats that is 1024 wide.
vec4 readTable(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
}

// A texture of its own, repeating and smoothly filtered.
vec4 readTexture(sampler2D image, vec2 uv) {
    return textureLod(image, uv, 0.0);
}

vec2 textureSizePx(sampler2D image) {
    ivec2 size = textureSize(image, 0);
    return vec2(float(size.x), float(size.y));
}
