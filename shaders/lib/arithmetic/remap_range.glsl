// @node Arithmetic: Remap
// @anysize
// @also range fit
// @in fromHigh 1
// @in toLow -1
// @in toHigh 1
// @out remapped

// Carries a value from one range to another.
vec4 remapRange(vec4 value, vec4 fromLow, vec4 fromHigh, vec4 toLow, vec4 toHigh) {
    return mix(toLow, toHigh, (value - fromLow) / (fromHigh - fromLow));
}
