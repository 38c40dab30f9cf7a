// @node Blending: Colour dodge
// @also blend
// @in base #808080
// @in top #404040
// @out dodged

// Brightens the base sharply where the top is light.
vec4 blendDodge(vec4 base, vec4 top) {
    return applyBlend(base, min(base.rgb / max(1.0 - top.rgb, 0.000001), 1.0), top.a);
}
