// @node UV: Pixelate
// @also mosaic snap texel
// @in texels 1 range 1 32
// @out blockUv

// Snaps a UV to blocks of the frame's texels. At 1, an effect keeps to the art's own pixels.
vec2 pixelateUv(Fragment f, vec2 uv, float texels) {
    return (floor(uv / (f.texelUv * texels)) + 0.5) * f.texelUv * texels;
}
