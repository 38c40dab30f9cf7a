// A preview cube: four sides, then the top and the bottom.

Vertex placeCorner(int quad, vec2 corner) {
    float angle = float(quad) * 1.57079633;
    vec3 tangent = quad < 4 ? vec3(cos(angle), 0.0, -sin(angle)) : vec3(1.0, 0.0, 0.0);
    vec3 bitangent = quad < 4 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, quad == 4 ? -1.0 : 1.0);
    vec2 reach = corner * 2.0 - 1.0;
    vec3 point = cross(tangent, bitangent) + tangent * reach.x - bitangent * reach.y;
    return meshVertex(0.577 * point, tangent, bitangent, corner);
}
