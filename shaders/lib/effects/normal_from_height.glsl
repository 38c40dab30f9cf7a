// @node Effects
// @also bump emboss
// @source source
// @in strength 2 range 0 16
// @out normal

// Makes a normal from a picture, taking what is bright and solid to be high.
vec3 normalFromHeight(Fragment f, vec2 uv, float strength) {
    vec2 rise = vec2(0.0, 0.0);
    for (int i = 0; i < 4; i++) {
        vec2 side = (i < 2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * float((i & 1) * 2 - 1);
        vec4 color = sampleSheet(f, uv + side * f.texelUv);
        rise += side * 0.5 * luminance(color.rgb) * color.a;
    }
    return normalize(vec3(-rise.x * strength, rise.y * strength, 1.0));
}
