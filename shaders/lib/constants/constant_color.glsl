// @node Constants: Colour
// @also color
// @in color #ff8040
// @out color rgb a

// One fixed colour.
vec4 constantColor(vec4 color) {
    return color;
}
