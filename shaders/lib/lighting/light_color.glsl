// @node Lighting
// @out color

// The light's colour.
vec3 lightColor() {
    return u_light_color.rgb;
}
