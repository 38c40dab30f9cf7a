// @node Constants: Vector 4
// @also vec4 append combine
// @out quad

// Four numbers, typed in or linked.
vec4 makeVec4(float x, float y, float z, float w) {
    return vec4(x, y, z, w);
}
