// @node UV: Rotator
// @also spin turn
// @in pivot 0.5,0.5
// @in turns 0.125 range -1 1
// @out turnedUv

// Turns the picture clockwise about a point.
vec2 rotateUv(vec2 uv, vec2 pivot, float turns) {
    vec2 right = vec2(cos(turns * 6.28318531), sin(turns * 6.28318531));
    return pivot + vec2(dot(uv - pivot, right), dot(uv - pivot, vec2(-right.y, right.x)));
}
