// @node Arithmetic: Sign
// @anysize
// @out polarity

// Gives -1 below zero, 0 at zero and 1 above.
vec4 signOf(vec4 value) {
    return sign(value);
}
