// @node Blending
// @also alpha composite layer normal
// @in top #ffffff80
// @in bottom #000000
// @out layered

// Lays one colour over another, by its alpha.
vec4 blendOver(vec4 top, vec4 bottom) {
    float showing = bottom.a * (1.0 - top.a);
    float alpha = top.a + showing;
    return vec4((top.rgb * top.a + bottom.rgb * showing) / max(alpha, 0.000001), alpha);
}
