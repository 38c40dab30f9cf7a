// @node Shapes: Stripes
// @also scanlines bars
// @in count 0,8 "How many stripes are crossed going across, and going down."
// @in width 0.5 range 0 1
// @out stripes

// Even stripes, at any angle.
float stripeMask(vec2 uv, vec2 count, float width) {
    return 1.0 - step(width, fract(dot(uv, count)));
}
