// @node Vectors: Distance
// @anysize
// @out apart

// How far apart two points are.
float distanceBetween(vec4 a, vec4 b) {
    return distance(a, b);
}
