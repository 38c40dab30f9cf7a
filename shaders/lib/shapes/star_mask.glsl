// @node Shapes: Star
// @also sparkle
// @in points 5 range 3 12
// @in radius 0.45 range 0 1
// @in innerRadius 0.2 range 0 1
// @in softness 0.01 range 0 0.5
// @out star

// Gives 1 inside a star that has a point at the top.
float starMask(vec2 uv, float points, float radius, float innerRadius, float softness) {
    // Every slice is the same, so all are folded onto the one between a point and the next notch.
    float slice = 3.14159265 / points;
    float angle = (1.0 - abs(fract(polarUv(uv, vec2(0.5, 0.5)).x * points) * 2.0 - 1.0)) * slice;
    vec2 folded = length(uv - 0.5) * vec2(cos(angle), sin(angle));
    vec2 edge = innerRadius * vec2(cos(slice), sin(slice)) - vec2(radius, 0.0);
    vec2 outward = vec2(edge.y, -edge.x) / max(length(edge), 0.000001);
    return fillShape(dot(folded - vec2(radius, 0.0), outward), softness);
}
