// @node Shapes: Checker
// @also chequer board
// @in cells 4,4
// @out squares

// Squares that are 0 and 1 by turns.
float checkerMask(vec2 uv, vec2 cells) {
    return 2.0 * fract(0.5 * (floor(uv.x * cells.x) + floor(uv.y * cells.y)));
}
