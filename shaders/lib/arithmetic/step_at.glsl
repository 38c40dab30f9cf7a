// @node Arithmetic: Step
// @anysize
// @also threshold
// @in edge 0.5
// @out stepped

// Gives 1 where the value has reached the edge, and 0 below it.
vec4 stepAt(vec4 value, vec4 edge) {
    return step(edge, value);
}
