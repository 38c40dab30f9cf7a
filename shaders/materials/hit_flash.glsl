// Floods the picture with one colour, which then fades, as when a character is hit.

#group Flash
#param color color #ffffff "The flash's colour."
#param float strength 0.9 range 0 1 "How much of the picture it covers at first."
#param speed speed 1 range 0 10 "Flashes a second. 0 holds the flash at its strongest."
#param float fade 0.35 range 0.01 1 "The share of the time between flashes that fading takes."

void surface(Fragment f, inout Surface s) {
    // A speed arrives as a phase, which runs from 0 to 1 once for each flash.
    float flash = u_strength * max(1.0 - u_speed / max(u_fade, 0.0001), 0.0);
    s.color = sampleSheet(f, f.uv);
    s.color.rgb = mix(s.color.rgb, u_color.rgb, flash * u_color.a);
}
