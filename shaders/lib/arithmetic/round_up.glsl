// @node Arithmetic
// @anysize
// @also ceil
// @out whole

// The nearest whole number that is not below the value.
vec4 roundUp(vec4 value) {
    return ceil(value);
}
