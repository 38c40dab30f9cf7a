// @node Colour
// @also swap key
// @in color #ffffff
// @in find #ff00ff
// @in replacement #00c0ff
// @in tolerance 0.05 range 0 1
// @out replaced

// Puts another colour wherever one is found.
vec4 replaceColor(vec4 color, vec3 find, vec3 replacement, float tolerance) {
    return vec4(distance(color.rgb, find) <= tolerance ? replacement : color.rgb, color.a);
}
