// @node Lighting
// @also depth
// @out haze

// How much fog covers a point: the even share, growing to all of it with depth.
float fogAmount(Fragment f) {
    if (u_fog_end <= u_fog_start) return u_fog;
    return mix(u_fog, 1.0, clamp((f.position.z - u_fog_start) / (u_fog_end - u_fog_start), 0.0, 1.0));
}
