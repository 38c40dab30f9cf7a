// @node Sheet: Sample texture
// @also image 2d
// @out texel rgb r g b a

// Reads an image of its own, which repeats.
vec4 textureColor(sampler2D image, vec2 uv) {
    return readTexture(image, uv);
}
