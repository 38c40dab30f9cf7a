// @node Sheet: Sample at UV
// @also warp distort resample
// @source source
// @out moved rgb a

// Works out all that feeds it at another UV, so that one distortion bends a whole effect.
vec4 sampleAtUv(Fragment f, vec2 uv) {
    return sampleSheet(f, uv);
}
