// @node Geometry
// @out right

// Which way the art's right points, after flips and rotation.
vec3 tangentDirection(Fragment f) {
    return f.tangent;
}
