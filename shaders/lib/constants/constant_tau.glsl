// @node Constants: Tau
// @also 2pi
// @out tau

// A whole turn in radians.
float constantTau() {
    return 6.28318531;
}
