// One quad.

Vertex placeCorner(int quad, vec2 corner) {
    return playClip(spriteCorner(u_placePx, u_spriteSizePx, u_flip, corner), 0, 1.0, 0.0);
}
