// Lights the sheet, with normal, gloss, specular and emission maps that animate along with it.

#group Surface
#param map normal_map #8080ff "Which way each texel faces."
#param bool flip_green false "For normal maps in which green is down, as DirectX and Unreal have it."
#param map gloss_map #ffffff "Red says how polished each texel is."
#param float gloss 0.5 range 0 1 with gloss_map 1 "More makes the highlight smaller."
#param map specular_map #ffffff "The highlight's colour at each texel."
#param color specular #000000 with specular_map #ffffff "The highlight's colour."
#param map emission_map #ffffff "The light that each texel gives off."
#param color emission #000000 with emission_map #ffffff "Light given off, even in the dark."

#group Map tiling
#param vec2 normal_map_tiling 1,1 range 0 8 "Repeats of the normal map across the frame."
#param vec2 normal_map_offset 0,0 range -1 1 "Shifts the normal map, in frames."
#param vec2 gloss_map_tiling 1,1 range 0 8 "Repeats of the gloss map across the frame."
#param vec2 gloss_map_offset 0,0 range -1 1 "Shifts the gloss map, in frames."
#param vec2 specular_map_tiling 1,1 range 0 8 "Repeats of the specular map across the frame."
#param vec2 specular_map_offset 0,0 range -1 1 "Shifts the specular map, in frames."
#param vec2 emission_map_tiling 1,1 range 0 8 "Repeats of the emission map across the frame."
#param vec2 emission_map_offset 0,0 range -1 1 "Shifts the emission map, in frames."

void surface(Fragment f, inout Surface s) {
    vec4 normal = sampleTiledMap(u_normal_map, f, f.uv, u_normal_map_tiling, u_normal_map_offset);
    vec4 gloss = sampleTiledMap(u_gloss_map, f, f.uv, u_gloss_map_tiling, u_gloss_map_offset);
    vec4 specular = sampleTiledMap(u_specular_map, f, f.uv, u_specular_map_tiling, u_specular_map_offset);
    vec4 emission = sampleTiledMap(u_emission_map, f, f.uv, u_emission_map_tiling, u_emission_map_offset);

    s.color = sampleSheet(f, f.uv);
    s.normal = decodeNormal(normal.rgb, u_flip_green);
    s.gloss = u_gloss * gloss.r;
    s.specular = u_specular.rgb * specular.rgb;
    s.emission = u_emission.rgb * emission.rgb * emission.a;
    applyLighting(f, s);
}
