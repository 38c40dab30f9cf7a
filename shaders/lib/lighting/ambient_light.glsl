// @node Lighting
// @out color

// The light that comes from everywhere.
vec3 ambientLight() {
    return u_ambient.rgb;
}
