// @node Lighting: Normal strength
// @also flatten bump
// @in normal 0,0,1 range -1 1
// @in strength 1 range 0 4
// @out normal

// Makes a normal's slope steeper or flatter.
vec3 scaleNormal(vec3 normal, float strength) {
    return normalize(vec3(normal.xy * strength, normal.z));
}
