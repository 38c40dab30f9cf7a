// @node Lighting
// @also falloff
// @out reach

// How much of the light arrives: all of it from far away, and from a point none past its range.
float lightAttenuation(Fragment f) {
    if (u_light_range <= 0.0) return 1.0;
    float reach = length(lightOffset(f)) / u_light_range;
    float left = max(1.0 - reach * reach, 0.0);
    return left * left;
}
