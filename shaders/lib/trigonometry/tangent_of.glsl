// @node Trigonometry: Tangent
// @anysize
// @also tan
// @out slope

// The tangent of an angle in radians.
vec4 tangentOf(vec4 angle) {
    return tan(angle);
}
