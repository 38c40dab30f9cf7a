// A preview card with the frame on both faces.

Vertex placeCorner(int quad, vec2 corner) {
    vec3 tangent = vec3(quad == 0 ? 1.0 : -1.0, 0.0, 0.0);
    vec2 reach = (corner * 2.0 - 1.0) * normalize(u_frameSizePx);
    return meshVertex(tangent * reach.x - vec3(0.0, reach.y, 0.0), tangent, vec3(0.0, 1.0, 0.0), corner);
}
