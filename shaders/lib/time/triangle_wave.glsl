// @node Time
// @also ping pong zigzag
// @in phase speed 0.5
// @out zigzag

// Goes evenly from 0 to 1 and back, once in each cycle.
float triangleWave(float phase) {
    return 1.0 - abs(fract(phase) * 2.0 - 1.0);
}
