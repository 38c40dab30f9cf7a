// Multiplies colour by alpha, ready for filtering, so that what is invisible leaves no fringe.
// A trace of weight is added, which keeps the colour of data maps that have no alpha at all.
vec4 weighAlpha(vec4 texel, float premultiplied) {
    float weight = texel.a + 0.0001;
    return vec4(texel.rgb * mix(weight, 1.0, premultiplied), weight);
}
