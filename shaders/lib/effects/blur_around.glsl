// @node Effects: Blur
// @also soften gaussian glow
// @source source
// @in texels 1 range 0 8
// @out blurred rgb a

// Softens a picture with nine reads. What is clear adds no colour.
vec4 blurAround(Fragment f, vec2 uv, float texels) {
    vec4 total = vec4(0.0, 0.0, 0.0, 0.0);
    for (int i = 0; i < 9; i++) {
        vec2 side = vec2(float(i - i / 3 * 3), float(i / 3)) - 1.0;
        float weight = (2.0 - abs(side.x)) * (2.0 - abs(side.y)) / 16.0;
        total += weighAlpha(sampleSheet(f, uv + side * texels * f.texelUv), 0.0) * weight;
    }
    return unweighAlpha(total, 0.0);
}
