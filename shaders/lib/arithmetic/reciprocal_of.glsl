// @node Arithmetic: Reciprocal
// @anysize
// @in value 1
// @out reciprocal

// One divided by the value.
vec4 reciprocalOf(vec4 value) {
    return 1.0 / value;
}
