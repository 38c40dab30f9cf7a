// Each screen pixel shows one texel.

vec4 sampleFrame(sampler2D map, Fragment f, Frame frame, vec2 uv, float premultiplied) {
    // The nudge settles a pixel that lies exactly between two texels the same way everywhere.
    vec2 centrePx = floor(uv * frame.sizePx + 0.002) + 0.5;
    return unweighAlpha(weighAlpha(frameTexel(map, frame, centrePx, f.wraps), premultiplied), premultiplied);
}
