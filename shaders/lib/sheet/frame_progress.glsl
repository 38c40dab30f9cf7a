// @node Sheet
// @also blend
// @out progress

// How far the playing frame is toward the next, from 0 to 1.
float frameProgress(Fragment f) {
    return f.blend;
}
