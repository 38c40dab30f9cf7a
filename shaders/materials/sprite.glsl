// Draws the sheet as it is.

void surface(Fragment f, inout Surface s) {
    s.color = sampleSheet(f, f.uv);
}
