// @node Lighting: Highlight
// @also specular blinn phong
// @in normal = f.normal
// @in toLight = lightDirection(f)
// @in toViewer = f.view
// @in gloss 0.5 range 0 1
// @out shine

// The strength of the highlight, which gloss narrows. A surface that faces away has none.
float blinnHighlight(vec3 normal, vec3 toLight, vec3 toViewer, float gloss) {
    if (dot(normal, toLight) <= 0.0) return 0.0;
    vec3 halfway = normalize(toLight + toViewer + vec3(0.0, 0.0, 0.000001));
    return pow(clamp(dot(normal, halfway), 0.000001, 1.0), exp2(10.0 * gloss + 1.0));
}
