// @node Arithmetic: Switch
// @anysize
// @also toggle select branch
// @in whenOn 1
// @out chosen

// Picks one of two values.
vec4 switchBetween(bool isOn, vec4 whenOff, vec4 whenOn) {
    return isOn ? whenOn : whenOff;
}
