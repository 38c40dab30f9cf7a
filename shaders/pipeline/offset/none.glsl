// For a material that has no vertexOffset function.

Vertex moveVertex(Vertex v) {
    return v;
}
