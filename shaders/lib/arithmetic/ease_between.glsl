// @node Arithmetic: Smoothstep
// @anysize
// @also ease
// @in high 1
// @out eased

// Eases from 0 to 1 as the value goes from low to high.
vec4 easeBetween(vec4 value, vec4 low, vec4 high) {
    return smoothstep(low, high, value);
}
