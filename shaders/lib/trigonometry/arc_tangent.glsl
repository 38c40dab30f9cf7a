// @node Trigonometry
// @anysize
// @also atan
// @out angle

// The angle in radians that has this tangent.
vec4 arcTangent(vec4 value) {
    return atan(value);
}
