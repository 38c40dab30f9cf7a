// Sprites at random places, each with its own phase and speed.

Vertex placeCorner(int quad, vec2 corner) {
    vec2 member = vec2(float(quad), u_memberSeed);
    vec4 chance = memberRandom(member, 0.0);
    vec3 centre = u_placePx + vec3(chance.xy * u_canvasSizePx, 0.0);
    Vertex v = spriteCorner(centre, u_spriteSizePx, u_flip, corner);
    v.member = member;
    return playClip(v, 0, 0.5 + chance.z, chance.w);
}
