// @node Trigonometry
// @anysize
// @also acos
// @out angle

// The angle in radians that has this cosine.
vec4 arcCosine(vec4 value) {
    return acos(clamp(value, -1.0, 1.0));
}
