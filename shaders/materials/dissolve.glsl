// Burns the picture away along a glowing edge, and brings it back.

#group Dissolve
#param float amount 0.55 range 0 1 "How much is gone, at the most."
#param speed speed 0.5 range 0 4 "How often a second it comes back and burns again. 0 holds the amount."
#param int grain 6 range 1 32 "How many patches fit across the frame."
#param bool whole_texels true "Burns texel by texel, as pixel art should."

#group Edge
#param float edge_width 0.12 range 0 0.5 "How far the glow reaches from the edge."
#param color edge_color #fff2b0 "The colour of the very edge."
#param color ember_color #ff4a14 "The colour further in."

void surface(Fragment f, inout Surface s) {
    vec2 uv = u_whole_texels ? (floor(f.uv / f.texelUv) + 0.5) * f.texelUv : f.uv;
    float cells = float(u_grain);
    float noise = 0.7 * valueNoise(uv, cells) + 0.3 * valueNoise(uv, 3.0 * cells);

    // The front starts one edge's width early, so that an amount of 0 shows no glow.
    float gone = u_amount * (0.5 + 0.5 * cos(6.2831853 * u_speed));
    float inside = noise - mix(-u_edge_width, 1.0, gone);
    float heat = clamp(1.0 - inside / max(u_edge_width, 0.0001), 0.0, 1.0);

    vec4 glow = mix(u_ember_color, u_edge_color, heat * heat);
    s.color = sampleSheet(f, f.uv);
    s.color.rgb = mix(s.color.rgb, glow.rgb, glow.a * min(3.0 * heat, 1.0));
    s.clip = step(0.0, inside);
}
