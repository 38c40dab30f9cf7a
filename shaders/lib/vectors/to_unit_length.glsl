// @node Vectors: Normalize
// @anysize
// @also normalise unit
// @out direction

// The same direction with a length of 1. A vector of no length stays as it is.
vec4 toUnitLength(vec4 value) {
    return value / max(length(value), 0.000001);
}
