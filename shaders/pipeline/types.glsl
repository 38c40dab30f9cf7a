// What the stages hand to each other and to a material.

// One frame's place in the sheet, in texels of its mip level.
struct Frame {
    vec4 rectPx;     // x, y, width and height as stored.
    vec2 trimPx;     // Where the upright rectangle sits in the untrimmed frame.
    vec2 sizePx;     // Untrimmed and upright.
    vec2 sheetPx;
    float turns;     // Quarter turns clockwise, made by the packer.
    float level;
    float topLevel;  // The smallest mip level that holds this frame.
};

// One corner of a quad, as a shape places it.
struct Vertex {
    vec3 screen;    // Canvas pixels, and the perspective divisor.
    vec3 position;
    vec2 uv;
    vec4 color;
    vec3 tangent;
    vec3 bitangent;
    vec3 normal;
    vec3 view;
    // Flat from here on: the same for the whole quad.
    vec2 member;
    vec4 playback;  // Frame number, blend fraction, loop phase, and -1 when stepping backwards.
    vec4 rectPx;
    vec4 trim;      // Trim offset, turns, top level.
    vec4 nextRectPx;
    vec4 nextTrim;
};

// The fields of Vertex that pass to the fragment stage without interpolation.
#flat member playback rectPx trim nextRectPx nextTrim

// What a material knows about the point being drawn. Directions have x right, y up and z toward
// the viewer.
struct Fragment {
    vec2 uv;           // 0..1 across the untrimmed frame from its top-left, tiled and scrolled.
    vec2 spriteUv;     // The same before tiling and scrolling.
    vec2 pixelUv;      // How much of uv one screen pixel covers.
    vec2 texelUv;      // How much of uv one texel covers.
    vec2 wraps;        // 1 on each axis along which the frame repeats.
    vec3 position;     // Canvas pixels from the top-left; z is depth, away from the viewer.
    vec3 tangent;      // The art's right, up and out, after flips and rotation.
    vec3 bitangent;
    vec3 normal;
    vec3 view;         // Toward the viewer.
    vec4 color;        // The crowd member's or the path's colour.
    vec2 member;       // The member's index and seed, for memberRandom.
    float frameIndex;  // The frame's number in the sheet.
    float blend;       // How far the frame is toward the next one, 0..1.
    float phase;       // How far the clip is through its loop, 0..1.
    vec4 motion;       // The moves to the next frame, as this frame (xy) and the next (zw) store them.
    Frame frame;
    Frame nextFrame;
};

// What a material fills in. The picture is color * tint * light + highlight + emission, in fog.
struct Surface {
    vec4 color;   // Straight alpha.
    float clip;   // Under 0.5, nothing is drawn.
    vec3 normal;  // In the art's own space; this and the next two are what applyLighting reads.
    float gloss;
    vec3 specular;
    vec3 emission;
    vec3 light;
    vec3 highlight;
    vec4 fog;     // Its colour and amount.
};
