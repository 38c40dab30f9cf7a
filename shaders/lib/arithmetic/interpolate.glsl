// @node Arithmetic: Lerp
// @anysize
// @also mix blend fade
// @in b 1
// @in t 0.5 range 0 1
// @out mixed

// Goes from A to B as T goes from 0 to 1.
vec4 interpolate(vec4 a, vec4 b, vec4 t) {
    return mix(a, b, t);
}
