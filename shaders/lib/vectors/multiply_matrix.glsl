// @node Vectors
// @also transform
// @in value 0,0,0,1
// @out transformed xyz

// Multiplies a vector by a matrix.
vec4 multiplyMatrix(mat4 rows, vec4 value) {
    return vec4(dot(rows[0], value), dot(rows[1], value), dot(rows[2], value), dot(rows[3], value));
}
