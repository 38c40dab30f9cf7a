// @node Blending: Screen
// @also blend lighten
// @in base #808080
// @in top #808080
// @out screened

// Lightens, as two projectors on one screen do. The top's alpha says how much.
vec4 blendScreen(vec4 base, vec4 top) {
    return applyBlend(base, 1.0 - (1.0 - base.rgb) * (1.0 - top.rgb), top.a);
}
