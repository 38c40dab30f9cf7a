// @node Arithmetic
// @anysize
// @also quantize bands toon
// @in steps 4 range 2 16
// @out banded

// Leaves only so many even levels from 0 to 1, both ends among them.
vec4 posterize(vec4 value, float steps) {
    return min(floor(value * steps) / max(steps - 1.0, 1.0), max(value, 1.0));
}
