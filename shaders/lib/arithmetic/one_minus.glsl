// @node Arithmetic
// @anysize
// @also invert flip
// @out inverted

// Turns 0 into 1 and 1 into 0, which inverts a mask or a colour.
vec4 oneMinus(vec4 value) {
    return 1.0 - value;
}
