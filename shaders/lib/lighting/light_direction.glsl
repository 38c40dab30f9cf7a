// @node Lighting
// @out toLight

// The direction toward the light, whether it is a point or far away.
vec3 lightDirection(Fragment f) {
    vec3 toLight = u_light_range > 0.0 ? lightOffset(f) : u_light_direction;
    return toLight / max(length(toLight), 0.000001);
}
