// @node Trigonometry: Angle of vector
// @also atan2 arctan2
// @in direction 1,0
// @out angle

// The angle in radians from the x axis toward the y axis, between -pi and pi.
float angleOf(vec2 direction) {
    if (direction.x == 0.0 && direction.y == 0.0) return 0.0;
    return atan(direction.y, direction.x);
}
