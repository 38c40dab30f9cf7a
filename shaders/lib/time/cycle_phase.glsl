// @node Time: Cycle
// @also time phase saw loop
// @in phase speed 0.5
// @out cycle

// Rises from 0 to 1, again and again. Exports that use it loop without a seam.
float cyclePhase(float phase) {
    return fract(phase);
}
