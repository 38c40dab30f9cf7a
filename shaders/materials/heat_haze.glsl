// Makes the picture waver, as if seen through rising hot air.

#group Haze
#param float strength 0.05 range 0 0.25 "The furthest that a point is pushed, in frame sizes."
#param speed speed 0.5 range -4 4 "Frame heights a second at which the air rises."
#param int ripples 6 range 1 32 "How many ripples fit up the frame."
#param float anchor 0.7 range 0 1 "How firmly the frame's bottom edge stays in place."

void surface(Fragment f, inout Surface s) {
    // The noise tiles, so the air is back where it began after each cycle.
    vec2 air = f.uv + vec2(0.0, u_speed);
    float cells = float(u_ripples);
    vec2 push = vec2(gradientNoise(air, cells), gradientNoise(air + vec2(0.37, 0.61), cells)) * 2.0 - 1.0;
    s.color = sampleSheet(f, f.uv + push * u_strength * (1.0 - u_anchor * clamp(f.spriteUv.y, 0.0, 1.0)));
}
