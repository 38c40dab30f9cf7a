// @node Noise
// @also perlin
// @in cells 6 range 1 64
// @out hills

// Rolling hills in 0..1, less blocky than value noise. It tiles where the number of cells is whole.
float gradientNoise(vec2 uv, float cells) {
    float period = max(ceil(cells), 1.0);
    vec2 cell = floor(uv * cells);
    vec2 within = uv * cells - cell;
    vec2 ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    float height = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(float(i & 1), float(i >> 1));
        vec2 slope = cellRandom(cell + corner, period) * 2.0 - 1.0;
        vec2 weight = mix(1.0 - ease, ease, corner);
        height += dot(slope, within - corner) * weight.x * weight.y;
    }
    return clamp(0.5 + 0.9 * height, 0.0, 1.0);
}
