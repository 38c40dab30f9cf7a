// @node Vectors
// @also append combine
// @out joined

// Makes one vector of four from two of two.
vec4 joinPairs(vec2 first, vec2 second) {
    return vec4(first, second);
}
