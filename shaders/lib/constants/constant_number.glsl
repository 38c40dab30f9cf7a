// @node Constants: Number
// @also value float scalar
// @out value

// One fixed number.
float constantNumber(float value) {
    return value;
}
