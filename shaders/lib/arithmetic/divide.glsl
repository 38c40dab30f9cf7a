// @node Arithmetic
// @anysize
// @also over /
// @in a 1
// @in b 1
// @out quotient

// Divides A by B.
vec4 divide(vec4 a, vec4 b) {
    return a / b;
}
