// @node Arithmetic
// @anysize
// @also fmod remainder wrap
// @in b 1
// @out remainder

// What is left of A after taking out whole Bs. It has the sign of B.
vec4 modulo(vec4 a, vec4 b) {
    return a - b * floor(a / b);
}
