// @node Vectors
// @also concatenate multiply
// @out combined

// One matrix that does what the first does, and then the second.
mat4 combineMatrices(mat4 first, mat4 second) {
    mat4 columns = transpose(first);
    return mat4(multiplyMatrix(columns, second[0]), multiplyMatrix(columns, second[1]),
                multiplyMatrix(columns, second[2]), multiplyMatrix(columns, second[3]));
}
