// @node UV: Twirl
// @also swirl distortion vortex
// @in centre 0.5,0.5
// @in turns 0.5 range -2 2
// @in radius 0.5 range 0 1
// @out twirledUv

// Winds the picture round a point, most at the middle.
vec2 twirlUv(vec2 uv, vec2 centre, float turns, float radius) {
    float nearness = max(1.0 - distance(uv, centre) / max(radius, 0.000001), 0.0);
    return rotateUv(uv, centre, turns * nearness * nearness);
}
