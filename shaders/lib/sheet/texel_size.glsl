// @node Sheet
// @out texelUv x y

// How much UV one texel of the frame covers.
vec2 texelSize(Fragment f) {
    return f.texelUv;
}
