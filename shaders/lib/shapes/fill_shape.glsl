// @node Shapes: Fill distance
// @also sdf signed edge
// @in outside 0
// @in softness 0.01 range 0 0.5
// @out filled

// Gives 1 where a distance from a shape's edge is below zero, fading over the softness.
float fillShape(float outside, float softness) {
    return clamp(0.5 - outside / max(softness, 0.000001), 0.0, 1.0);
}
