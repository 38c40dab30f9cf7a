// @node Sheet
// @also texel resolution
// @out sizePx x y

// The frame's width and height in texels.
vec2 frameSize(Fragment f) {
    return f.frame.sizePx;
}
