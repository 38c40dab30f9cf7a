{0}
// The mesh holds only a quad's number in x, and its corner's in y.
vec4 position(mat4 transform, vec4 corner) {{
    Vertex v = shadeVertex(4 * int(corner.x) + int(corner.y));
{1}    return transform * vec4(v.screen.xy, 0.0, 1.0);
}}
