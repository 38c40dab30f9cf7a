// @node Geometry: Position
// @also world depth canvas
// @out position xy x y z

// The point's place in canvas pixels from the top-left. Z is its depth, away from the viewer.
vec3 canvasPosition(Fragment f) {
    return f.position;
}
