// From canvas pixels to clip space: a scale in xy, and a shift in zw.
uniform vec4 u_canvasToClip;

{0}
void main() {{
    Vertex v = shadeVertex(gl_VertexID);
    gl_Position = vec4(v.screen.xy * u_canvasToClip.xy + u_canvasToClip.zw, 0.0, 1.0) * v.screen.z;
{1}}}
