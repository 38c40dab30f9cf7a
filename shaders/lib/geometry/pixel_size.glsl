// @node Geometry
// @also screen
// @out pixelUv x y

// How much UV one pixel of the screen covers.
vec2 pixelSize(Fragment f) {
    return f.pixelUv;
}
