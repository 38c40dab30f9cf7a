// From the playhead to the frame that a quad shows.

// The playhead repeats after 256 loops, and a member runs a whole number of its own loops in that
// time, so its phase is as exact after a month as at the start.
float memberPhase(float speed, float offset) {
    float loops = floor(speed * 256.0 + 0.5) / 256.0;
    return fract(fract(loops * u_playhead.x) + loops * u_playhead.y + offset);
}

// Gives the table index of the step of `clip` that holds `phase`. The guess is right at once
// where frames last equally long.
int findStep(vec4 clip, float phase) {
    int first = int(clip.x);
    int last = first + 3 * (int(clip.y) - 1);
    int at = min(first + 3 * int(phase * clip.y), last);
    for (int i = 0; i < int(clip.y); i++) {
        vec4 span = readTable(u_frames, at);
        if (phase < span.x && at > first) {
            at -= 3;
        } else if (phase >= span.y && at < last) {
            at += 3;
        } else {
            break;
        }
    }
    return at;
}

// Sets the frame that `v` shows. `speed` is relative to the playhead, and `offset` is in loops.
Vertex playClip(Vertex v, int clipIndex, float speed, float offset) {
    vec4 clip = readTable(u_frames, clipIndex);
    float phase = memberPhase(speed * clip.z, offset);
    int at = findStep(clip, phase);
    vec4 span = readTable(u_frames, at);
    v.playback = vec4(span.z, clamp((phase - span.x) / (span.y - span.x), 0.0, 1.0), phase, span.w);
    v.rectPx = readTable(u_frames, at + 1);
    v.trim = readTable(u_frames, at + 2);
    v.nextRectPx = readTable(u_frames, at + 4);
    v.nextTrim = readTable(u_frames, at + 5);
    return v;
}
