// @node UV: Bulge
// @also pinch fisheye lens distortion
// @in centre 0.5,0.5
// @in amount 0.5 range -1 1
// @in radius 0.5 range 0 1
// @out bulgedUv

// Swells the picture round a point, or pinches it for an amount below zero.
vec2 bulgeUv(vec2 uv, vec2 centre, float amount, float radius) {
    float nearness = max(1.0 - distance(uv, centre) / max(radius, 0.000001), 0.0);
    return mix(uv, centre, amount * nearness);
}
