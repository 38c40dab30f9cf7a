// @node UV: Ripple
// @also distortion shockwave water
// @in centre 0.5,0.5
// @in amount 0.02 range 0 0.2
// @in waves 6 range 0 32
// @in phase speed 1
// @out rippledUv

// Sends rings outward from a point.
vec2 rippleUv(vec2 uv, vec2 centre, float amount, float waves, float phase) {
    float reach = distance(uv, centre);
    return uv + (uv - centre) / max(reach, 0.000001) * amount * sin((reach * waves - phase) * 6.28318531);
}
