// @node Trigonometry: Cosine
// @anysize
// @also cos
// @out swing

// The cosine of an angle in radians.
vec4 cosineOf(vec4 angle) {
    return cos(angle);
}
