// @node Noise
// @also fbm clouds turbulence octaves
// @in cells 4 range 1 32
// @in roughness 0.5 range 0 1
// @out clouds

// Four layers of gradient noise, each twice as fine as the last. It tiles where cells is whole.
float fractalNoise(vec2 uv, float cells, float roughness) {
    float total = 0.0;
    float weights = 0.0;
    float weight = 1.0;
    for (int i = 0; i < 4; i++) {
        total += weight * gradientNoise(uv, cells * float(1 << i));
        weights += weight;
        weight *= roughness;
    }
    return total / weights;
}
