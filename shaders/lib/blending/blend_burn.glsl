// @node Blending: Colour burn
// @also blend
// @in base #808080
// @in top #c0c0c0
// @out burnt

// Darkens the base sharply where the top is dark.
vec4 blendBurn(vec4 base, vec4 top) {
    return applyBlend(base, max(1.0 - (1.0 - base.rgb) / max(top.rgb, 0.000001), 0.0), top.a);
}
