// @node UV: Wave distortion
// @also wobble flag water
// @in amount 0.03,0 range -0.2 0.2
// @in waves 2 range 0 16
// @in phase speed 0.5
// @out wavedUv

// Shifts rows sideways, and columns up and down, along a travelling wave.
vec2 waveUv(vec2 uv, vec2 amount, float waves, float phase) {
    return uv + amount * sin((uv.yx * waves + phase) * 6.28318531);
}
