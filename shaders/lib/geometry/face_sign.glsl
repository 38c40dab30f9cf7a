// @node Geometry
// @also mirrored flipped
// @out facing

// Gives 1, or -1 where the sprite is mirrored and so shows its back.
float faceSign(Fragment f) {
    return sign(dot(cross(f.tangent, f.bitangent), f.normal));
}
