// @node Shapes: Rectangle
// @also box square rounded
// @in size 0.7,0.5
// @in rounding 0.05 range 0 0.5
// @in softness 0.01 range 0 0.5
// @out box

// Gives 1 inside a rectangle, whose corners may be round.
float rectangleMask(vec2 uv, vec2 size, float rounding, float softness) {
    vec2 past = abs(uv - 0.5) - 0.5 * size + rounding;
    return fillShape(length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - rounding, softness);
}
