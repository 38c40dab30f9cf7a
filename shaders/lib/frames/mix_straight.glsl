// @node Colour: Crossfade
// @also mix lerp
// @in a #000000
// @in b #ffffff
// @in t 0.5 range 0 1
// @out faded

// Fades between two colours that have straight alpha.
vec4 mixStraight(vec4 a, vec4 b, float t) {
    vec2 weights = vec2(1.0 - t, t) * max(vec2(a.a, b.a), 0.0001);
    return vec4(mix(a.rgb, b.rgb, weights.y / (weights.x + weights.y)), mix(a.a, b.a, t));
}
