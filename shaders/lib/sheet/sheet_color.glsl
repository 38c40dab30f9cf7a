// @node Sheet: Sheet
// @also sprite texture main sample
// @out color rgb r g b a

// The playing frame's colour at a UV within the frame. It never reads a neighbouring frame.
vec4 sheetColor(Fragment f, vec2 uv) {
    return sampleSheet(f, uv);
}
