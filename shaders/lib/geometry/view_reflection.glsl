// @node Geometry
// @in normal = f.normal
// @out mirrored

// Where the viewer would see, if the surface were a mirror.
vec3 viewReflection(Fragment f, vec3 normal) {
    return reflect(-f.view, normal);
}
