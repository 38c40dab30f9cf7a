// @node Time
// @also blink flash strobe
// @in phase speed 2
// @in share 0.5 range 0 1
// @out blink

// Gives 1 for the first share of each cycle, and then 0.
float squareWave(float phase, float share) {
    return 1.0 - step(share, fract(phase));
}
