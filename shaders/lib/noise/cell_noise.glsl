// @node Noise
// @also voronoi worley
// @in cells 5 range 1 32
// @in jitter 1 range 0 1
// @out nearest

// The distance to the nearest of some scattered points, and a random shade for each point's cell.
float cellNoise(vec2 uv, float cells, float jitter, out float shade) {
    float nearest = 8.0;
    shade = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(uv * cells) + vec2(float(i - i / 3 * 3), float(i / 3)) - 1.0;
        vec2 random = cellRandom(cell, max(ceil(cells), 1.0));
        float apart = distance(cell + 0.5 + (random - 0.5) * jitter, uv * cells);
        if (apart < nearest) shade = fract(random.x * 256.0);
        nearest = min(nearest, apart);
    }
    return nearest;
}
