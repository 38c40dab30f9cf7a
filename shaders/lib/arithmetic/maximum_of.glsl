// @node Arithmetic: Maximum
// @anysize
// @also lighten larger
// @out most

// The larger of two values.
vec4 maximumOf(vec4 a, vec4 b) {
    return max(a, b);
}
