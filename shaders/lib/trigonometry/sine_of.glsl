// @node Trigonometry: Sine
// @anysize
// @also sin
// @out swing

// The sine of an angle in radians.
vec4 sineOf(vec4 angle) {
    return sin(angle);
}
