// @node Arithmetic: Absolute
// @anysize
// @also abs
// @out magnitude

// The value without its sign.
vec4 absolute(vec4 value) {
    return abs(value);
}
