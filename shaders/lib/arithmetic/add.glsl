// @node Arithmetic
// @anysize
// @also plus sum +
// @out sum

// Adds two values.
vec4 add(vec4 a, vec4 b) {
    return a + b;
}
