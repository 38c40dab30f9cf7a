// @node UV: Noise distortion
// @also warp water heat haze turbulence
// @in amount 0.05 range 0 0.25 "The furthest that a point is pushed, in frame sizes."
// @in cells 4 range 1 32
// @in phase speed 0.25
// @out pushedUv

// Pushes each point along rising noise. It tiles where the number of cells is whole.
vec2 noiseUv(vec2 uv, float amount, float cells, float phase) {
    vec2 at = uv + vec2(0.0, phase);
    vec2 push = vec2(gradientNoise(at, cells), gradientNoise(at + vec2(0.37, 0.61), cells));
    return uv + amount * (push * 2.0 - 1.0);
}
