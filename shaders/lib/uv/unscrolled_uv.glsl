// @node UV: Sprite UV
// @also coordinates
// @out uv x y

// From 0 to 1 across the sprite, whatever its tiling and scrolling.
vec2 unscrolledUv(Fragment f) {
    return f.spriteUv;
}
