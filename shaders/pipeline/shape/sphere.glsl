// A preview ball of 64 by 32 quads, with the frame on each half.

Vertex placeCorner(int quad, vec2 corner) {
    vec2 uv = (vec2(float(quad & 63), float(quad >> 6)) + corner) / 32.0;
    vec2 angle = (uv - 0.5) * vec2(3.14159265, -3.14159265);
    vec3 point = vec3(sin(angle.x) * cos(angle.y), sin(angle.y), cos(angle.x) * cos(angle.y));
    vec3 tangent = vec3(cos(angle.x), 0.0, -sin(angle.x));
    return meshVertex(point, tangent, cross(point, tangent), vec2(uv.x - float((quad >> 5) & 1), uv.y));
}
