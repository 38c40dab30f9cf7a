// @node Arithmetic
// @anysize
// @also unlerp
// @in b 1
// @in value 0.5
// @out share

// How far a value is on the way from A to B.
vec4 inverseLerp(vec4 a, vec4 b, vec4 value) {
    // A way of no length counts as 1, since 0 / 0 differs from GPU to GPU.
    return (value - a) / ((b - a) + (1.0 - abs(sign(b - a))));
}
