// @node Shapes: Circle
// @also disc ellipse round
// @in radius 0.4 range 0 1
// @in softness 0.01 range 0 0.5
// @out disc

// Gives 1 inside a circle in the middle of the frame.
float circleMask(vec2 uv, float radius, float softness) {
    return fillShape(length(uv - 0.5) - radius, softness);
}
