// @node Arithmetic: Remap
// @anysize
// @also range fit
// @in fromHigh 1
// @in toLow -1
// @in toHigh 1
// @out remapped

// Carries a value from one range to another.
vec4 remapRange(vec4 value, vec4 fromLow, vec4 fromHigh, vec4 toLow, vec4 toHigh) {
    // A range of no length counts as 1, since 0 / 0 differs from GPU to GPU.
    vec4 span = fromHigh - fromLow;
    return mix(toLow, toHigh, (value - fromLow) / (span + (1.0 - abs(sign(span)))));
}
