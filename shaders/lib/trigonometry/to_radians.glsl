// @node Trigonometry: Degrees to radians
// @anysize
// @out angle

// Turns degrees into radians.
vec4 toRadians(vec4 angle) {
    return radians(angle);
}
