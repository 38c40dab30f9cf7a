// @node Crowd: Member colour
// @also vertex color path
// @out memberTint rgb a

// The colour that the crowd or the path gives this point. The picture is multiplied by it anyway.
vec4 memberColor(Fragment f) {
    return f.color;
}
