{0}
vec4 effect(vec4 color, sampler2D unusedImage, vec2 unusedUv, vec2 unusedPixel) {{
    Vertex v;
    v.screen = vec3(v_position.xy, 1.0);
{1}    vec4 shaded = shadeFragment(v) * vec4(color.rgb * color.a, color.a);
#ifdef BLEND_MULTIPLY
    // LÖVE's multiply ignores alpha, so what is not covered must be white.
    shaded = vec4(shaded.rgb + 1.0 - shaded.a, 1.0);
#endif
    return shaded;
}}
