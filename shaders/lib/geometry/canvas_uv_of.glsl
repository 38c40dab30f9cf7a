// @node Geometry: Screen position
// @also canvas uv
// @out canvasUv x y

// From 0 to 1 across the whole canvas, from its top-left.
vec2 canvasUvOf(Fragment f) {
    return f.position.xy / u_canvasSizePx;
}
