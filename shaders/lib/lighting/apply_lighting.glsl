// Lights a surface from its normal, gloss and specular, and sets its fog.
void applyLighting(Fragment f, inout Surface s) {
    vec3 normal = orientNormal(f, s.normal);
    vec3 toLight = lightDirection(f);
    vec3 arriving = u_light_color.rgb * lightAttenuation(f);
    s.light = u_ambient.rgb + arriving * max(dot(normal, toLight), 0.0);
    s.highlight = s.specular * arriving * blinnHighlight(normal, toLight, f.view, s.gloss);
    s.fog = vec4(u_fog_color.rgb, fogAmount(f));
}
