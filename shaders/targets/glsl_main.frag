{0}out vec4 o_color;

void main() {{
    Vertex v;
    v.screen = vec3(v_position.xy, 1.0);
{1}    o_color = shadeFragment(v);
}}
