// Recolours the sheet, by turning its hues or exactly, from a palette image.

#group Palette
#param texture palette #00000000 "The sheet's colours in its top row, a texel each, and in each row below a set to replace them."
#param int row 1 range 0 16 "The palette's row to use."
#param bool row_per_member false "Gives each member of a crowd a row of its own."
#param float tolerance 0.01 range 0 0.25 "How far a colour may be from the palette's and still be replaced."
#param float hue 150 range -180 180 with palette 0 "Degrees by which every other colour's hue turns."

void surface(Fragment f, inout Surface s) {
    // One whole texel: a blend of two would match neither of their entries.
    Fragment crisp = f;
    crisp.pixelUv = min(f.pixelUv, f.texelUv);
    vec4 art = sampleSheet(crisp, (floor(f.uv / f.texelUv) + 0.5) * f.texelUv);

    // Hue is the angle about the axis of greys.
    vec3 axis = vec3(0.57735, 0.57735, 0.57735);
    vec3 grey = axis * dot(axis, art.rgb);
    vec3 turned = grey + (art.rgb - grey) * cos(radians(u_hue)) + cross(axis, art.rgb) * sin(radians(u_hue));
    s.color = vec4(clamp(turned, 0.0, 1.0), art.a);

    vec2 sizePx = textureSizePx(u_palette);
    float row = u_row_per_member ? floor(memberRandom(f.member, 7.0).x * sizePx.y) : float(u_row);
    float nearest = u_tolerance + 0.002;
    for (int column = 0; column < int(min(sizePx.x, 256.0)); column++) {
        float x = float(column) + 0.5;
        vec4 entry = readTexture(u_palette, vec2(x, 0.5) / sizePx);
        float apart = distance(entry.rgb, art.rgb);
        if (entry.a > 0.5 && apart < nearest) {
            nearest = apart;
            vec4 swapped = readTexture(u_palette, vec2(x, clamp(row + 0.5, 0.5, sizePx.y - 0.5)) / sizePx);
            s.color = vec4(swapped.rgb, swapped.a * art.a);
        }
    }
}
