// @node Geometry
// @out normal

// Which way the sprite or the mesh faces: x right, y up, z toward the viewer.
vec3 normalDirection(Fragment f) {
    return f.normal;
}
