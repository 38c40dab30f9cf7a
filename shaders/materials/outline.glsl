// Draws a line round whatever is visible. It needs that much free space inside the frame.

#group Outline
#param color color #ffe066 "The line's colour."
#param int width 1 range 0 8 "The line's width, in texels."
#param bool corners false "Fills the corners, for a square look."

void surface(Fragment f, inout Surface s) {
    // The most alpha found in eight directions, at each distance up to the width.
    float near = 0.0;
    for (int ring = 1; ring <= min(u_width, 32); ring++) {
        float straight = float(ring);
        float slanted = u_corners ? straight : floor(straight * 0.7072);
        for (int side = 0; side < 4; side++) {
            vec2 way = side < 2 ? vec2(float(side * 2 - 1), 0.0) : vec2(0.0, float(side * 2 - 5));
            vec2 diagonal = way + vec2(-way.y, way.x);
            near = max(near, sampleSheet(f, f.uv + way * straight * f.texelUv).a);
            near = max(near, sampleSheet(f, f.uv + diagonal * slanted * f.texelUv).a);
        }
    }

    vec4 art = sampleSheet(f, f.uv);
    float shown = max(near - art.a, 0.0) * u_color.a;
    s.color = unweighAlpha(weighAlpha(art, 0.0) + vec4(u_color.rgb, 1.0) * shown, 0.0);
}
