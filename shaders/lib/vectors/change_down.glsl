// @node Vectors: DDY
// @anysize
// @also derivative
// @out change

// How much a value changes from one pixel to the next below.
vec4 changeDown(Fragment f, vec4 value) {
    // Some targets number their rows from the bottom.
    return dFdy(value) * sign(dFdy(f.position.y));
}
