// @node Arithmetic: Fraction
// @anysize
// @also frac fract wrap repeat
// @out fraction

// How far the value is past the whole number below it: a ramp that repeats.
vec4 fractionOf(vec4 value) {
    return fract(value);
}
