// @node Sheet: Scroll within frame
// @also pan wrap
// @in direction 1,0 "Whole numbers loop without a jump."
// @in phase speed 0.25
// @out scrolled rgb a

// The sheet, sliding along and wrapping inside its frame without a seam.
vec4 scrollInFrame(Fragment f, vec2 uv, vec2 direction, float phase) {
    Fragment wrapping = f;
    wrapping.wraps = max(f.wraps, abs(sign(direction)));
    return sampleSheet(wrapping, uv + direction * phase);
}
