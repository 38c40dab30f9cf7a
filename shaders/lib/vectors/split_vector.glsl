// @node Vectors: Split
// @also component mask channels separate break
// @in value 0,0,0,1
// @out value x y z w xy zw xyz

// Gives the parts of a vector, or a colour's red, green, blue and alpha.
vec4 splitVector(vec4 value) {
    return value;
}
