// @node Lighting
// @out color

// The fog's colour.
vec3 fogColor() {
    return u_fog_color.rgb;
}
