// @node UV: Flipbook UV
// @also uv tile grid cell
// @in grid 4,4 "Columns and rows."
// @in index 0 range 0 64
// @out cellUv

// The UV of one cell of a texture that is a grid. Cells count from the top-left, and wrap.
vec2 flipbookUv(vec2 uv, vec2 grid, float index) {
    float cell = floor(index) - grid.x * grid.y * floor((floor(index) + 0.5) / (grid.x * grid.y));
    float row = floor((cell + 0.5) / grid.x);
    return (vec2(cell - row * grid.x, row) + clamp(uv, 0.0, 1.0)) / grid;
}
