// @node Geometry: Fresnel
// @also rim edge
// @in normal = f.normal
// @in exponent 2 range 0.1 8
// @out rim

// Gives 0 where the surface faces the viewer, rising to 1 where it is seen edge on.
float fresnelRim(Fragment f, vec3 normal, float exponent) {
    return pow(clamp(1.0 - dot(normal, f.view), 0.000001, 1.0), exponent);
}
