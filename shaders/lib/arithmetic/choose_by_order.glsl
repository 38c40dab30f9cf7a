// @node Arithmetic: If
// @anysize
// @also compare branch greater less
// @in above 1
// @in same 0.5
// @out chosen

// Picks one of three values, as A is above, the same as or below B.
vec4 chooseByOrder(float a, float b, vec4 above, vec4 same, vec4 below) {
    return a > b ? above : (a < b ? below : same);
}
