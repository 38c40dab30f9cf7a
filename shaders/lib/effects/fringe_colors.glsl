// @node Effects: Colour fringe
// @also chromatic aberration rgb split glitch
// @source source
// @in texels 1,0
// @out fringed rgb a

// Pulls red one way and blue the other, as a cheap lens does.
vec4 fringeColors(Fragment f, vec2 uv, vec2 texels) {
    vec2 red = sampleSheet(f, uv - texels * f.texelUv).ra;
    vec2 green = sampleSheet(f, uv).ga;
    vec2 blue = sampleSheet(f, uv + texels * f.texelUv).ba;
    float alpha = max(green.y, max(red.y, blue.y));
    return vec4(vec3(red.x * red.y, green.x * green.y, blue.x * blue.y) / max(alpha, 0.000001), alpha);
}
