// @node Arithmetic: Clamp 0 to 1
// @anysize
// @also saturate
// @out clamped

// Keeps a value between 0 and 1.
vec4 clampToUnit(vec4 value) {
    return clamp(value, 0.0, 1.0);
}
