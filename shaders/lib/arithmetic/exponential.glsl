// @node Arithmetic
// @anysize
// @also exp
// @out grown

// Raises e to the value.
vec4 exponential(vec4 value) {
    return exp(value);
}
