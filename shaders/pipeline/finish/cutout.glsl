// Solid or gone. A program of its own, since a discard slows some GPUs even when it is not taken.

vec4 finish(Fragment f, Surface s) {
    // The slack is less than one 8-bit step, and keeps alpha that equals the cutoff.
    if (s.color.a < max(u_cutoff - 0.0005, 0.0005) || s.clip < 0.5) {
        discard;
    }
    return vec4(surfaceColor(s), 1.0);
}
