// @node Vectors: DDX
// @anysize
// @also derivative
// @out change

// How much a value changes from one pixel to the next across.
vec4 changeAcross(vec4 value) {
    return dFdx(value);
}
