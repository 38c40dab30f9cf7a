// @node UV: Parallax
// @also height offset
// @in height 0.5 range 0 1
// @in depth 0.1 range 0 0.5
// @out shiftedUv

// Shifts a UV by the angle of view, so that what is above a height of 0.5 seems to stand out.
vec2 parallaxUv(Fragment f, vec2 uv, float height, float depth) {
    return uv + vec2(dot(f.view, f.tangent), -dot(f.view, f.bitangent)) * (height - 0.5) * depth;
}
