// @node Geometry
// @also camera eye
// @out toViewer

// The direction toward the viewer.
vec3 viewDirection(Fragment f) {
    return f.view;
}
