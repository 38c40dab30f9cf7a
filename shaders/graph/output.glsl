// @node Structure: Output
// @also main master material surface
// @in color #ffffff "The colour before light. Its alpha counts unless Alpha has a link."
// @in alpha 1 range 0 1 "How solid it is."
// @in clip 1 range 0 1 "Under 0.5, nothing is drawn."
// @in normal 0,0,1 range -1 1 "Which way it faces, in the art's own space. Turns lighting on."
// @in gloss 0.5 range 0 1 "More makes the highlight smaller. Turns lighting on."
// @in specular #000000 "The highlight's colour. Turns lighting on."
// @in emission #000000 "Light given off, even in the dark."
// @in lighting #ffffff "Custom lighting: multiplies the colour, in place of the standard lighting."
// @in highlight #000000 "Custom lighting: added on top."
// @in fog #00000000 "Custom lighting: the fog's colour, with its amount as alpha."
// @in vertexOffset 0,0 "Moves each corner, in canvas pixels."

// What the material draws. Whatever does not lead here is left out of the shader.
void materialOutput(vec4 color, float alpha, float clip, vec3 normal, float gloss, vec3 specular,
                    vec3 emission, vec3 lighting, vec3 highlight, vec4 fog, vec2 vertexOffset) {}
