// @node Arithmetic: Multiply and add
// @anysize
// @also mad scale bias
// @in scale 1
// @out scaled

// Scales a value, then shifts it.
vec4 multiplyAdd(vec4 value, vec4 scale, vec4 shift) {
    return value * scale + shift;
}
