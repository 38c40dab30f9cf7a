// @node Arithmetic
// @anysize
// @also minus
// @out negated

// Changes a value's sign.
vec4 negate(vec4 value) {
    return -value;
}
