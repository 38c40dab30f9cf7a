// @node Lighting
// @out position

// The point light's place in canvas pixels. Z is its height toward the viewer.
vec3 lightPosition() {
    return u_light_position;
}
