// @node Effects: Edge mask
// @also inner outline rim detect
// @source source
// @in texels 1 range 0 8
// @out edge

// Gives 1 on solid texels that lie next to clear ones.
float innerEdge(Fragment f, vec2 uv, float texels) {
    float least = 1.0;
    for (int i = 0; i < 4; i++) {
        vec2 side = (i < 2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * float((i & 1) * 2 - 1);
        least = min(least, sampleSheet(f, uv + side * texels * f.texelUv).a);
    }
    return sampleSheet(f, uv).a * (1.0 - least);
}
