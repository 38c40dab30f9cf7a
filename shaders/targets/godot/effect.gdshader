// The effect {{name}}, exported from Zoetrope. {{name}}.gd gives it its quads and its time.
shader_type canvas_item;
render_mode {{blend}}, unshaded;

{{uniforms}}

{{varyings}}

{{code}}

void vertex() {
    // The script gives only a quad's number in x, and its corner's in y.
    Vertex v = shadeVertex(4 * int(VERTEX.x) + int(VERTEX.y));
    VERTEX = v.screen.xy - 0.5 * vec2({{width}}, {{height}});
    {{writes}}
}

void fragment() {
    Vertex v;
    v.screen = vec3(v_position.xy, 1.0);
    {{reads}}
    vec4 shaded = shadeFragment(v) * vec4(COLOR.rgb * COLOR.a, COLOR.a);
    COLOR = {{output}};
}
