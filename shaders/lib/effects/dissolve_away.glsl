// @node Effects: Dissolve
// @also burn erode disintegrate
// @in color #ffffff
// @in pattern = valueNoise(f.uv, 8.0)
// @in amount 0.5 range 0 1
// @in edgeColor #ff9020
// @in edgeWidth 0.08 range 0 0.5
// @out dissolved rgb a

// Eats a colour away where a pattern is lowest, behind a glowing edge. At 1 nothing is left.
vec4 dissolveAway(vec4 color, float pattern, float amount, vec3 edgeColor, float edgeWidth) {
    float left = clamp(pattern, 0.0, 0.999) + edgeWidth - amount * (1.0 + edgeWidth);
    return vec4(left < edgeWidth ? edgeColor : color.rgb, left < 0.0 ? 0.0 : color.a);
}
