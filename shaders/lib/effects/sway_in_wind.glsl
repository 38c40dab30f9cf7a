// @node Effects: Sway
// @also wind grass vertex offset
// @in pixels 4 range 0 32
// @in phase speed 0.5
// @out swayPx

// A vertex offset that rocks the sprite's top from side to side, each member at its own moment.
vec2 swayInWind(Fragment f, float pixels, float phase) {
    float own = phase + f.member.x * 0.618034;
    return vec2(sin(own * 6.28318531) * pixels * (1.0 - f.spriteUv.y), 0.0);
}
