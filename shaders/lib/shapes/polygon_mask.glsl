// @node Shapes: Polygon
// @also triangle hexagon
// @in sides 6 range 3 12
// @in radius 0.45 range 0 1
// @in softness 0.01 range 0 0.5
// @out polygon

// Gives 1 inside a regular polygon that has a corner at the top.
float polygonMask(vec2 uv, float sides, float radius, float softness) {
    return starMask(uv, sides, radius, radius * cos(3.14159265 / sides), softness);
}
