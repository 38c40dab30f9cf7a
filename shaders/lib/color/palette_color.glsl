// @node Colour: Palette
// @also lookup lut swap indexed
// @in t = f.uv.x
// @in row 0 range 0 16
// @out swatch rgb a

// Picks one whole texel along a row of an image as T goes from 0 to 1.
vec4 paletteColor(sampler2D image, float t, float row) {
    vec2 sizePx = textureSizePx(image);
    vec2 texel = vec2(clamp(floor(t * sizePx.x), 0.0, sizePx.x - 1.0), floor(row));
    return readTexture(image, (texel + 0.5) / sizePx);
}
