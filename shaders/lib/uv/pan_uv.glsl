// @node UV: Panner
// @also scroll move
// @in direction 1,0 "Whole numbers loop without a jump."
// @in phase speed 0.25
// @out pannedUv

// Slides a UV along, once in each cycle.
vec2 panUv(vec2 uv, vec2 direction, float phase) {
    return uv + direction * phase;
}
