// @node UV: Mirror
// @also symmetry fold flip
// @in axes 1,0 range 0 1
// @out mirroredUv

// Folds the left half onto the right, or the top onto the bottom.
vec2 mirrorUv(vec2 uv, vec2 axes) {
    return mix(uv, 0.5 - abs(uv - 0.5), axes);
}
