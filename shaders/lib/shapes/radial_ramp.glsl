// @node Shapes: Radial gradient
// @also vignette glow spot
// @in centre 0.5,0.5
// @in radius 0.5 range 0 1
// @out spot

// Falls from 1 at a point to 0 at a distance from it.
float radialRamp(vec2 uv, vec2 centre, float radius) {
    return max(1.0 - distance(uv, centre) / max(radius, 0.000001), 0.0);
}
