// @node Sheet
// @also phase loop animation
// @out progress

// How far the clip is through its loop, from 0 to 1.
float clipProgress(Fragment f) {
    return f.phase;
}
