// @node Sheet: Flipbook
// @also animated texture grid
// @in grid 4,4 "Columns and rows."
// @in frames 16 range 1 64
// @in phase speed 1
// @in crossfade false
// @out cell rgb a

// Plays a texture that is a grid of frames, once in each cycle, apart from the layer's own clip.
vec4 playFlipbook(sampler2D image, vec2 uv, vec2 grid, float frames, float phase, bool crossfade) {
    vec2 margin = 0.5 * grid / textureSizePx(image);
    vec2 inside = clamp(uv, margin, 1.0 - margin);
    float index = fract(phase) * frames;
    vec4 now = readTexture(image, flipbookUv(inside, grid, index));
    vec4 next = readTexture(image, flipbookUv(inside, grid, index + 1.0 < frames ? index + 1.0 : 0.0));
    return mixStraight(now, next, crossfade ? fract(index) : 0.0);
}
