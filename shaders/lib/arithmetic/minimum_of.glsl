// @node Arithmetic: Minimum
// @anysize
// @also darken smaller
// @in a 1
// @in b 1
// @out least

// The smaller of two values.
vec4 minimumOf(vec4 a, vec4 b) {
    return min(a, b);
}
