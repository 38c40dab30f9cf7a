// @node UV: Zoom
// @also scale
// @in pivot 0.5,0.5
// @in zoom 2 range 0.1 4
// @out zoomedUv

// Enlarges the picture about a point.
vec2 zoomUv(vec2 uv, vec2 pivot, float zoom) {
    return pivot + (uv - pivot) / zoom;
}
