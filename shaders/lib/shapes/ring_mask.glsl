// @node Shapes: Ring
// @also annulus
// @in radius 0.35 range 0 1
// @in width 0.1 range 0 0.5
// @in softness 0.01 range 0 0.5
// @out ring

// Gives 1 on a ring round the middle of the frame.
float ringMask(vec2 uv, float radius, float width, float softness) {
    return fillShape(abs(length(uv - 0.5) - radius) - 0.5 * width, softness);
}
