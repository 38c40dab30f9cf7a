// @node Geometry
// @also object centre pivot
// @out place xy z

// The sprite's centre on the canvas, or how far a path is moved. Z is the layer's depth.
vec3 layerPosition() {
    return u_placePx;
}
