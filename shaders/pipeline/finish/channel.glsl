// The debug views, numbered as Channel is in material/variant.h.

vec4 finish(Fragment f, Surface s) {
    vec4 solid = vec4(1.0, 1.0, 1.0, 1.0);
    vec4 covered = solid * s.color.a;
    // Onion skin, lightened so that its tint shows on dark art too.
    if (u_channel < 0) return vec4(mix(s.color.rgb, solid.rgb, 0.6), 1.0) * covered;
    if (u_channel == 1) return vec4(mix(f.uv, fract(f.uv), f.wraps), 0.0, 1.0);
    if (u_channel == 2) return vec4(s.color.rgb, 1.0) * covered;
    if (u_channel == 3) return vec4(s.color.aaa, 1.0);
    if (u_channel == 4) return vec4(orientNormal(f, s.normal) * 0.5 + 0.5, 1.0) * covered;
    if (u_channel == 5) return vec4(solid.rgb * s.gloss, 1.0) * covered;
    if (u_channel == 6) return vec4(s.specular, 1.0) * covered;
    if (u_channel == 7) return vec4(s.emission, 1.0) * covered;
    if (u_channel == 8) return vec4(s.light + s.highlight, 1.0) * covered;
    if (u_channel == 9) return vec4(f.motion.xy / max(u_motion_strength, 0.0001) * 0.5 + 0.5, 0.0, 1.0);
    // Overdraw: added up, this passes through red and yellow to white.
    return s.color.a < u_discardBelow ? solid * 0.0 : vec4(0.25, 0.1, 0.04, 0.0);
}
