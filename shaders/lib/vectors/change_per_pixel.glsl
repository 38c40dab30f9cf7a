// @node Vectors: DDXY
// @anysize
// @also fwidth derivative
// @out change

// How much a value changes within one pixel, whichever way: the width of a smooth edge.
vec4 changePerPixel(vec4 value) {
    return fwidth(value);
}
