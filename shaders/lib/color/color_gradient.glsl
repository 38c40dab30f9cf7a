// @node Colour: Gradient
// @also ramp map
// @in t = f.uv.x
// @in low #201060
// @in middle #e04040
// @in high #fff0a0
// @in midpoint 0.5 range 0 1
// @out ramp rgb a

// Runs through three colours as T goes from 0 to 1.
vec4 colorGradient(float t, vec4 low, vec4 middle, vec4 high, float midpoint) {
    float rise = clamp(t / max(midpoint, 0.000001), 0.0, 1.0);
    float finishing = clamp((t - midpoint) / max(1.0 - midpoint, 0.000001), 0.0, 1.0);
    return mix(mix(low, middle, rise), high, finishing);
}
