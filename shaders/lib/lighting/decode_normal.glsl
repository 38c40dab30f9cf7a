// @node Lighting
// @also unpack normal map
// @in color #8080ff
// @out normal

// A normal map's colour as a direction. Green is up, unless flipGreen says that it is down.
vec3 decodeNormal(vec3 color, bool flipGreen) {
    vec3 n = color * 2.0 - 1.0;
    // 8 bits cannot hold a half, so 127 and 128 both mean level.
    n.xy *= step(vec2(0.005, 0.005), abs(n.xy)) * vec2(1.0, flipGreen ? -1.0 : 1.0);
    return normalize(n + vec3(0.0, 0.0, 0.00001));
}
