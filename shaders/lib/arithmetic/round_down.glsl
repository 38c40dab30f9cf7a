// @node Arithmetic
// @anysize
// @also floor
// @out whole

// The nearest whole number that is not above the value.
vec4 roundDown(vec4 value) {
    return floor(value);
}
