// @node Arithmetic
// @anysize
// @also times scale mask *
// @in a 1
// @in b 1
// @out product

// Multiplies two values: a tint, a mask or a change of scale.
vec4 multiply(vec4 a, vec4 b) {
    return a * b;
}
