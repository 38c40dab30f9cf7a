// @node Time: Sine wave
// @also pulse oscillate breathe
// @in phase speed 0.5
// @in high 1
// @out pulse

// Swings smoothly from low to high and back, once in each cycle.
float sineWave(float phase, float low, float high) {
    return mix(low, high, 0.5 - 0.5 * cos(phase * 6.28318531));
}
