// @node Lighting: Diffuse
// @also lambert wrap shading
// @in normal = f.normal
// @in toLight = lightDirection(f)
// @in wrapping 0 range 0 1
// @out diffuse

// How squarely the light falls on a surface. Wrapping carries it on round to the far side.
float diffuseLight(vec3 normal, vec3 toLight, float wrapping) {
    return max((dot(normal, toLight) + wrapping) / (1.0 + wrapping), 0.0);
}
