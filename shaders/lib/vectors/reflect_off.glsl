// @node Vectors: Reflect
// @also mirror bounce
// @in incoming 0,0,-1
// @in normal 0,0,1
// @out reflected

// A direction after it has bounced off a surface.
vec3 reflectOff(vec3 incoming, vec3 normal) {
    return reflect(incoming, normal);
}
