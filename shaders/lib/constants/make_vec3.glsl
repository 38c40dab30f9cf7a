// @node Constants: Vector 3
// @also vec3 append combine
// @out triple

// Three numbers, typed in or linked.
vec3 makeVec3(float x, float y, float z) {
    return vec3(x, y, z);
}
