// @node Constants: Euler's number
// @also e
// @out e

// The base of natural logarithms.
float constantE() {
    return 2.71828183;
}
