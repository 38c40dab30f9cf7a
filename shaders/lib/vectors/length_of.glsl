// @node Vectors: Length
// @anysize
// @also magnitude
// @out size

// How long a vector is.
float lengthOf(vec4 value) {
    return length(value);
}
