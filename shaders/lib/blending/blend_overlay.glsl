// @node Blending: Overlay
// @also blend hard light
// @in base #808080
// @in top #808080
// @out overlaid

// Multiplies the base's dark parts and screens its light ones. Swap the inputs for hard light.
vec4 blendOverlay(vec4 base, vec4 top) {
    vec3 dark = 2.0 * base.rgb * top.rgb;
    vec3 light = 1.0 - 2.0 * (1.0 - base.rgb) * (1.0 - top.rgb);
    return applyBlend(base, mix(dark, light, step(0.5, base.rgb)), top.a);
}
