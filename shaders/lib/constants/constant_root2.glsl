// @node Constants: Root 2
// @also sqrt2
// @out root2

// The diagonal of a square of side 1.
float constantRoot2() {
    return 1.41421356;
}
