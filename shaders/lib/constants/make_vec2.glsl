// @node Constants: Vector 2
// @also vec2 append combine
// @out pair

// Two numbers, typed in or linked.
vec2 makeVec2(float x, float y) {
    return vec2(x, y);
}
