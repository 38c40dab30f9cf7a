// @node Colour
// @also saturation grey gray
// @in color #ffffff
// @in amount 1 range -1 1
// @out desaturated

// Drains a colour toward grey. An amount below zero makes it richer.
vec4 desaturate(vec4 color, float amount) {
    float grey = luminance(color.rgb);
    return vec4(mix(color.rgb, vec3(grey, grey, grey), amount), color.a);
}
