// @node Noise
// @also clouds
// @in cells 8 range 1 64
// @out blotches

// Soft random blotches in 0..1. It tiles where the number of cells is whole.
float valueNoise(vec2 uv, float cells) {
    float period = max(ceil(cells), 1.0);
    vec2 cell = floor(uv * cells);
    vec2 ease = smoothstep(0.0, 1.0, uv * cells - cell);
    float top = mix(cellRandom(cell, period).x, cellRandom(cell + vec2(1.0, 0.0), period).x, ease.x);
    float bottom = mix(cellRandom(cell + vec2(0.0, 1.0), period).x, cellRandom(cell + 1.0, period).x, ease.x);
    return mix(top, bottom, ease.y);
}
