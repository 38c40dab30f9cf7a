// @node Vectors
// @anysize
// @out alignment

// Multiplies two vectors part by part and adds it all up: for unit vectors, the cosine between
// them.
float dotProduct(vec4 a, vec4 b) {
    return dot(a, b);
}
