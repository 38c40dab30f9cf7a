// @node Vectors: Swizzle
// @also reorder shuffle component mask
// @in value 0,0,0,1
// @in order 2,1,0,3 range 0 3 "For each part of the result, the part to take: 0 to 3."
// @out reordered

// Reorders the parts of a vector.
vec4 reorderParts(vec4 value, vec4 order) {
    vec4 taken = value.xxxx;
    taken = mix(taken, value.yyyy, step(0.5, order));
    taken = mix(taken, value.zzzz, step(1.5, order));
    return mix(taken, value.wwww, step(2.5, order));
}
