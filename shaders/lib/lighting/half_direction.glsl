// @node Lighting
// @also blinn
// @out halfway

// The direction halfway between the light and the viewer.
vec3 halfDirection(Fragment f) {
    return normalize(lightDirection(f) + f.view + vec3(0.0, 0.0, 0.000001));
}
