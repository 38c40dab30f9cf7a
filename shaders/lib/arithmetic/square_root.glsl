// @node Arithmetic
// @anysize
// @also sqrt
// @in value 1
// @out root

// The square root, or 0 for a value below zero.
vec4 squareRoot(vec4 value) {
    return sqrt(max(value, 0.0));
}
