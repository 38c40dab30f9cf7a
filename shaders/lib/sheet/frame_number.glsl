// @node Sheet
// @also index
// @out index

// The playing frame's number in the sheet, from 0.
float frameNumber(Fragment f) {
    return f.frameIndex;
}
