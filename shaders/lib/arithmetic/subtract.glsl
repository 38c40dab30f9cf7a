// @node Arithmetic
// @anysize
// @also minus -
// @out difference

// Takes B away from A.
vec4 subtract(vec4 a, vec4 b) {
    return a - b;
}
