// @node Shapes: Linear gradient
// @also ramp fade
// @in start 0,0
// @in end 0,1
// @out ramp

// Rises from 0 at one point to 1 at another.
float linearRamp(vec2 uv, vec2 start, vec2 end) {
    vec2 run = end - start;
    return clamp(dot(uv - start, run) / max(dot(run, run), 0.000001), 0.0, 1.0);
}
