// @node Arithmetic: Power
// @anysize
// @also pow gamma exponent
// @in base 1
// @in exponent 2
// @out raised

// Raises a value to a power. A base below zero counts as zero.
vec4 raiseToPower(vec4 base, vec4 exponent) {
    return pow(max(base, 0.0000001), exponent);
}
