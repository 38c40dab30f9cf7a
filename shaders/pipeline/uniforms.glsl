// What the program sets for each layer. Only those that a shader reaches are declared in it.

// The sprite sheet, with straight alpha.
uniform sampler2D u_sheet;
// The sheet's size in texels.
uniform vec2 u_sheetSizePx;
// 1 where the sheet's colours are already multiplied by alpha.
uniform float u_sheetPremultiplied;
// The highest mip level that holds each frame shrunk on its own.
uniform float u_maxLevel;
// 1 for crisp texels with smooth edges, 0 for plain linear filtering.
uniform float u_sharpness;
// The untrimmed size of a frame in texels.
uniform vec2 u_frameSizePx;
// The frame table: a texel for each clip, then three for each step.
uniform sampler2D u_frames;
// How many clips the frame table holds.
uniform int u_clipCount;

// Whole loops of the clip, modulo 256, and the phase within this one.
uniform vec2 u_playhead;
// How far the picture has scrolled left, in frames, wrapped to 0..1.
uniform float u_scrollU;
// How far the picture has scrolled up, in frames, wrapped to 0..1.
uniform float u_scrollV;
// Whole seconds modulo 3600, and the fraction of this one.
uniform vec2 u_clock;
// Repeats of the frame across the sprite (xy), and a fixed shift (zw).
uniform vec4 u_tiling;
// 1 on each axis along which the frame repeats.
uniform vec2 u_wraps;

// The canvas's size in pixels.
uniform vec2 u_canvasSizePx;
// The sprite's centre on the canvas, or how far a path is moved; z is the layer's depth.
uniform vec3 u_placePx;
// The size of one sprite on the canvas.
uniform vec2 u_spriteSizePx;
// -1 on each axis that is mirrored, else 1.
uniform vec2 u_flip;
// The cosine and sine of the clockwise rotation.
uniform vec2 u_rotation;
// Multiplies the finished, premultiplied colour.
uniform vec4 u_modulate;
// Multiplies the layer's alpha.
uniform float u_layerOpacity;
// 1 where the render state is opaque.
uniform float u_opaque;

// The path table: three texels for each point, then two for each run of crowd members.
uniform sampler2D u_path;
// How many points the path table holds.
uniform int u_pathPoints;
// How many runs the path table holds.
uniform int u_pathRuns;
// The path's length, with each stretch divided by its scale.
uniform float u_pathLength;
// The distance from one crowd member to the next.
uniform float u_pitchPx;
// How many places the crowd has walked, modulo 2^20, and the fraction of the next.
uniform vec2 u_walk;
// Decides every member's looks.
uniform float u_memberSeed;

// The preview mesh's turn about the upright axis and its tilt, in radians.
uniform vec2 u_meshTurn;
// Which channel the debug view shows.
uniform int u_channel;
// For the overdraw view: the cutoff under cutout, and below zero otherwise.
uniform float u_discardBelow;
