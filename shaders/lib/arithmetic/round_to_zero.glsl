// @node Arithmetic: Truncate
// @anysize
// @also trunc
// @out whole

// Drops what follows the point, which rounds toward zero.
vec4 roundToZero(vec4 value) {
    return trunc(value);
}
