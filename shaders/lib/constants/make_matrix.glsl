// @node Constants: Matrix
// @also mat4 4x4
// @in row1 1,0,0,0
// @in row2 0,1,0,0
// @in row3 0,0,1,0
// @in row4 0,0,0,1
// @out rows

// A 4x4 matrix, from its rows.
mat4 makeMatrix(vec4 row1, vec4 row2, vec4 row3, vec4 row4) {
    return mat4(row1, row2, row3, row4);
}
