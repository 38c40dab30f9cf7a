// @node Geometry
// @also object scale
// @out sizePx x y

// The size of one sprite on the canvas, in pixels.
vec2 spriteSize() {
    return u_spriteSizePx;
}
