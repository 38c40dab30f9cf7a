// @node Blending: Difference
// @also blend
// @in base #808080
// @in top #ffffff
// @out differing

// How far apart two colours are in each channel.
vec4 blendDifference(vec4 base, vec4 top) {
    return applyBlend(base, abs(base.rgb - top.rgb), top.a);
}
