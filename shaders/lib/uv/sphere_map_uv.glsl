// @node UV: Sphere map UV
// @also matcap reflection environment cubemap
// @in normal = f.normal
// @out ballUv

// Where a normal lands on a picture of a ball: reflections and painted light from one texture.
vec2 sphereMapUv(vec3 normal) {
    return 0.5 + vec2(0.5, -0.5) * normal.xy;
}
