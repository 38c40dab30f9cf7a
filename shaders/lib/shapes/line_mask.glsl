// @node Shapes: Line
// @also segment capsule
// @in start 0.2,0.8
// @in end 0.8,0.2
// @in width 0.08 range 0 0.5
// @in softness 0.01 range 0 0.5
// @out stroke

// Gives 1 on a line with round ends.
float lineMask(vec2 uv, vec2 start, vec2 end, float width, float softness) {
    vec2 run = end - start;
    float along = clamp(dot(uv - start, run) / max(dot(run, run), 0.000001), 0.0, 1.0);
    return fillShape(distance(uv, start + run * along) - 0.5 * width, softness);
}
