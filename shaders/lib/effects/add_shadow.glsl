// @node Effects: Drop shadow
// @source source
// @in color #00000080
// @in texels 2,2
// @out shadowed rgb a

// Lays a picture over a shifted copy of its own shape.
vec4 addShadow(Fragment f, vec2 uv, vec4 color, vec2 texels) {
    float shade = sampleSheet(f, uv - texels * f.texelUv).a;
    return blendOver(sampleSheet(f, uv), vec4(color.rgb, color.a * shade));
}
