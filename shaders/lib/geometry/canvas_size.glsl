// @node Geometry
// @also screen parameters resolution
// @out sizePx x y

// The canvas's width and height in pixels.
vec2 canvasSize() {
    return u_canvasSizePx;
}
