// @node Trigonometry
// @anysize
// @also asin
// @out angle

// The angle in radians that has this sine.
vec4 arcSine(vec4 value) {
    return asin(clamp(value, -1.0, 1.0));
}
