// @node Trigonometry: Radians to degrees
// @anysize
// @out angle

// Turns radians into degrees.
vec4 toDegrees(vec4 angle) {
    return degrees(angle);
}
