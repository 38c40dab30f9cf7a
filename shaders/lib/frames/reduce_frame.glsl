// The same frame at the mip level that suits a shrink by texelsPerPixel. Each level holds every
// frame shrunk on its own into its rounded-down rectangle, so frames never mix.
Frame reduceFrame(Frame frame, float texelsPerPixel) {
    Frame mip = frame;
    mip.level = clamp(floor(log2(texelsPerPixel) + 0.25), 0.0, frame.topLevel);
    float shrink = 1.0 / float(1 << int(mip.level));
    vec2 origin = floor((frame.rectPx.xy + 0.5) * shrink);
    mip.rectPx = vec4(origin, floor((frame.rectPx.xy + frame.rectPx.zw + 0.5) * shrink) - origin);
    mip.sheetPx = floor((frame.sheetPx + 0.5) * shrink);
    vec2 scale = uprightSize(mip) / uprightSize(frame);
    mip.trimPx *= scale;
    mip.sizePx *= scale;
    return mip;
}
