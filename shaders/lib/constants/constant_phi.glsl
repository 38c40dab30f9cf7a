// @node Constants: Golden ratio
// @also phi
// @out phi

// The golden ratio. Its multiples spread evenly once wrapped.
float constantPhi() {
    return 1.61803399;
}
