// @node Vectors: Transpose
// @also matrix
// @out transposed

// Swaps a matrix's rows and columns, which undoes a rotation.
mat4 transposeMatrix(mat4 rows) {
    return transpose(rows);
}
