// @node Vectors: Vector rejection
// @anysize
// @out across

// The part of A that lies at right angles to B.
vec4 rejectFrom(vec4 a, vec4 b) {
    return a - b * dot(a, b) / max(dot(b, b), 0.000001);
}
