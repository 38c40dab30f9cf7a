// @node Arithmetic: Round
// @anysize
// @out whole

// The nearest whole number. A half goes up.
vec4 roundNearest(vec4 value) {
    return floor(value + 0.5);
}
