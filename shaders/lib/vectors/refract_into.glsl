// @node Vectors: Refract
// @also bend glass
// @in incoming 0,0,-1
// @in normal 0,0,1
// @in ratio 0.75 range 0 2 "The index of refraction outside, over that inside."
// @out refracted

// A direction after it has passed into water or glass.
vec3 refractInto(vec3 incoming, vec3 normal, float ratio) {
    return refract(incoming, normal, ratio);
}
