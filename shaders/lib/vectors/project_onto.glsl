// @node Vectors: Vector projection
// @anysize
// @out along

// The part of A that lies along B.
vec4 projectOnto(vec4 a, vec4 b) {
    return b * dot(a, b) / max(dot(b, b), 0.000001);
}
