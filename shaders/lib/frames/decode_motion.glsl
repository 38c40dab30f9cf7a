// @node Sheet
// @also flow map
// @in redGreen 0.5,0.5
// @out move

// Red and green of a motion map as a move in -1..1. 8 bits cannot hold a half, so 127 and 128 both
// mean at rest.
vec2 decodeMotion(vec2 redGreen) {
    vec2 move = redGreen * 2.0 - 1.0;
    return move * step(vec2(0.005, 0.005), abs(move));
}
