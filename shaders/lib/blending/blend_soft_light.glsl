// @node Blending: Soft light
// @also blend
// @in base #808080
// @in top #808080
// @out softened

// A gentler overlay, which never reaches black or white.
vec4 blendSoftLight(vec4 base, vec4 top) {
    return applyBlend(base, base.rgb * (base.rgb + 2.0 * top.rgb * (1.0 - base.rgb)), top.a);
}
