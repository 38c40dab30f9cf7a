// Linear and sharp filtering. The four texels are read one by one, so that each can wrap or stop
// at the frame's edge: the hardware's filter knows only the edges of the whole sheet.

vec4 sampleFrame(sampler2D map, Fragment f, Frame frame, vec2 uv, float premultiplied) {
    vec2 texelsPerPixel = max(f.pixelUv * frame.sizePx, 0.00001);
    Frame mip = reduceFrame(frame, max(texelsPerPixel.x, texelsPerPixel.y));
    vec2 p = uv * mip.sizePx - mip.trimPx - 0.5;
    vec2 low = floor(p) + mip.trimPx + 0.5;

    // Sharp squeezes the ramp between two texels into one screen pixel. Ending the ramp a little
    // early keeps rounding errors from tinting a texel that is drawn whole.
    vec2 ramp = mix(vec2(1.0, 1.0), min(texelsPerPixel, 1.0), u_sharpness);
    vec2 t = clamp((fract(p) - 0.5) * 1.004 / ramp + 0.5, 0.0, 1.0);

    vec4 topLeft = weighAlpha(frameTexel(map, mip, low, f.wraps), premultiplied);
    vec4 topRight = weighAlpha(frameTexel(map, mip, low + vec2(1.0, 0.0), f.wraps), premultiplied);
    vec4 bottomLeft = weighAlpha(frameTexel(map, mip, low + vec2(0.0, 1.0), f.wraps), premultiplied);
    vec4 bottomRight = weighAlpha(frameTexel(map, mip, low + 1.0, f.wraps), premultiplied);
    return unweighAlpha(mix(mix(topLeft, topRight, t.x), mix(bottomLeft, bottomRight, t.x), t.y), premultiplied);
}
