// A band that stands on the path, one quad for each stretch, with the frame repeating along it.

Vertex placeCorner(int quad, vec2 corner) {
    int at = 3 * (quad + int(corner.x));
    vec4 point = readTable(u_path, at);  // Distance, x, y, scale.
    vec4 side = readTable(u_path, at + 1);  // The mitred way up, and depth.
    vec2 top = side.xy * u_spriteSizePx.y * point.w;
    vec3 position = u_placePx + vec3(point.yz + top * (1.0 - corner.y), side.z);
    vec2 uv = (vec2(point.x / u_spriteSizePx.x, corner.y) - 0.5) * u_flip + 0.5;
    vec2 up = normalize(side.xy);
    Vertex v = flatVertex(position, uv, vec2(-up.y, up.x) * u_flip.x, -up * u_flip.y);
    v.color = readTable(u_path, at + 2);
    return playClip(v, 0, 1.0, 0.0);
}
