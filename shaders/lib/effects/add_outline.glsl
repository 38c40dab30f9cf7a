// @node Effects: Outline
// @also border stroke edge
// @source source
// @in color #ffffff
// @in texels 1 range 0 8
// @in corners false
// @out outlined rgb a

// Draws a line round whatever is solid.
vec4 addOutline(Fragment f, vec2 uv, vec4 color, float texels, bool corners) {
    float near = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 side = vec2(float(i - i / 3 * 3), float(i / 3)) - 1.0;
        if (i == 4 || (!corners && side.x * side.y != 0.0)) continue;
        near = max(near, sampleSheet(f, uv + side * texels * f.texelUv).a);
    }
    return blendOver(sampleSheet(f, uv), vec4(color.rgb, color.a * near));
}
