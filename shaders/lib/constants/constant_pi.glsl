// @node Constants: Pi
// @out pi

// Half a turn in radians.
float constantPi() {
    return 3.14159265;
}
