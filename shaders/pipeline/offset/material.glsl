// For a material whose vertexOffset function gives a move in canvas pixels.

Vertex moveVertex(Vertex v) {
    vec2 offsetPx = vertexOffset(toFragment(v));
    v.screen.xy += offsetPx;
    v.position.xy += offsetPx;
    return v;
}
