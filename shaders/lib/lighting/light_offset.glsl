// From a point to the point light, in pixels: x right, y up, z toward the viewer.
vec3 lightOffset(Fragment f) {
    vec2 across = u_light_position.xy - f.position.xy;
    return vec3(across.x, -across.y, u_light_position.z + f.position.z);
}
