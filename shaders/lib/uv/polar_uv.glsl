// @node UV: Polar coordinates
// @also radial distortion
// @in centre 0.5,0.5
// @out polar x y

// Gives the turns clockwise from straight up (x), and the distance, which is 1 at the frame's edge
// (y).
vec2 polarUv(vec2 uv, vec2 centre) {
    vec2 away = uv - centre;
    return vec2(fract(angleOf(vec2(-away.y, away.x)) / 6.28318531), 2.0 * length(away));
}
