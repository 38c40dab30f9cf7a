// @node UV: UV
// @also coordinates texcoord
// @out uv x y

// From 0 to 1 across the frame, starting at its top-left, with the layer's tiling and scrolling.
vec2 frameUv(Fragment f) {
    return f.uv;
}
