// Undoes weighAlpha. A premultiplied sheet keeps the trace, so light that has no alpha survives.
vec4 unweighAlpha(vec4 weighed, float premultiplied) {
    return vec4(weighed.rgb / weighed.a, max(weighed.a - 0.0001 * (1.0 - premultiplied), 0.0));
}
