// @node Geometry
// @out up

// Which way the art's up points, after flips and rotation.
vec3 bitangentDirection(Fragment f) {
    return f.bitangent;
}
