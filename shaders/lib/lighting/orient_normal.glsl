// @node Lighting
// @also transform tangent world
// @in normal 0,0,1 range -1 1
// @out facing

// Takes a normal from the art's own space through the sprite's flip and rotation, or onto a mesh.
vec3 orientNormal(Fragment f, vec3 normal) {
    return normalize(f.tangent * normal.x + f.bitangent * normal.y + f.normal * normal.z);
}
