// @node Vectors
// @in a 1,0,0
// @in b 0,1,0
// @out perpendicular

// The vector at right angles to two others.
vec3 crossProduct(vec3 a, vec3 b) {
    return cross(a, b);
}
