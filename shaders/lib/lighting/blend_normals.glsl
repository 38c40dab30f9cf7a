// @node Lighting: Normal blend
// @also detail combine
// @in base 0,0,1 range -1 1
// @in detail 0,0,1 range -1 1
// @out normal

// Adds the slopes of a second normal to those of the first.
vec3 blendNormals(vec3 base, vec3 detail) {
    return normalize(vec3(base.xy + detail.xy, base.z * detail.z));
}
