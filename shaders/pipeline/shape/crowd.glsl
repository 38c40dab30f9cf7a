// Upright members along the path, one quad each. All that a member is follows from its index.

#group Crowd
#param float height 0 range 0 512 "A member's height in pixels. 0 takes the frame's own."
#param float gap 0.15 range -0.9 4 "The space between members, in member widths."
#param float walk_speed 0 range -200 200 "Pixels a second toward the path's last point."
#param int seed 1 range 0 999 "Another number gives other people."
#param bool seed_from_place false "Mixes the layer's place and depth into the seed, so that copies differ."

#group Variation
#param float height_variation 0.25 range 0 1 "How much members differ in height."
#param float color_variation 0.35 range 0 1 "How much members differ in colour."
#param float speed_variation 0.25 range 0 1 "How much their animations differ in speed."
#param float phase_variation 1 range 0 1 "How far their animations are out of step."
#param float gap_variation 0.6 range 0 1 "How uneven the spaces between them are."
#param float turned 0 range 0 1 "The share that face, and walk, the other way."

#group Ranks
#param int rows 1 range 1 12 "Ranks in depth."
#param float row_scale 0.85 range 0.5 1 "Each rank's size, relative to the one in front."
#param float row_rise 0.15 range 0 1 "How far each rank stands above the one in front, in member heights."
#param float row_dim 0.2 range 0 1 "How much darker each rank is than the one in front."
#param float row_depth 32 range 0 200 "How far each rank stands behind the one in front, for fog and point lights."

// The texel at `offset` of the two path points round `at`, blended.
vec4 blendPathTexel(int at, int offset, float t) {
    return mix(readTable(u_path, at + offset), readTable(u_path, at + 3 + offset), t);
}

Vertex placeCorner(int quad, vec2 corner) {
    // A run is a row of places along one stretch of one rank. Runs are listed from far to near.
    int runAt = findInTable(u_path, 3 * u_pathPoints, 2, u_pathRuns, float(quad));
    vec4 run = readTable(u_path, runAt);  // First quad, first place, step, heading.
    vec4 rank = readTable(u_path, runAt + 1);  // Number, scale, rise, stagger.
    float place = run.y + (float(quad) - run.x) * run.z;
    float heading = run.w;

    // Walking hands each member on to the next place, so its index, and with it its looks, stay.
    float index = float(int(place - heading * u_walk.x) & 0xfffff);
    vec2 member = vec2(index, u_memberSeed + 7919.0 * rank.x);
    vec4 build = memberRandom(member, 0.0);
    vec4 gait = memberRandom(member, 1.0);
    vec3 hue = memberRandom(member, 2.0).rgb;

    vec2 sizePx = u_spriteSizePx * rank.y * (1.0 + u_crowd_height_variation * (build.x - 0.5));
    float slack = max(u_pitchPx - u_spriteSizePx.x, 0.4 * u_pitchPx);
    float stray = slack * u_crowd_gap_variation * (build.y - 0.5);
    float along = rank.y * (0.5 * u_spriteSizePx.x + (place + heading * u_walk.y + rank.w) * u_pitchPx + stray);
    // On a path that is hardly longer than one member, the first stands there all the same.
    float room = u_pathLength < 1.6 * u_spriteSizePx.x ? 0.65 * u_spriteSizePx.x : 0.5 * (u_pathLength - sizePx.x);
    bool fits = abs(along - 0.5 * u_pathLength) <= room + 0.01;
    bool walksThisWay = (build.z < u_crowd_turned) == (heading < 0.0);

    int at = findInTable(u_path, 0, 3, u_pathPoints - 1, along);
    vec4 start = readTable(u_path, at);  // Distance, x, y, scale.
    vec4 end = readTable(u_path, at + 3);
    float t = clamp((along - start.x) / max(end.x - start.x, 0.0001), 0.0, 1.0);
    vec4 feet = mix(start, end, t);
    sizePx *= fits && walksThisWay ? feet.w : 0.0;

    float facing = end.y < start.y ? -heading : heading;
    float lift = 0.5 * sizePx.y + rank.z * u_spriteSizePx.y * feet.w;
    float depth = blendPathTexel(at, 1, t).z + rank.x * u_crowd_row_depth;
    Vertex v = spriteCorner(u_placePx + vec3(feet.y, feet.z - lift, depth), sizePx, u_flip * vec2(facing, 1.0), corner);
    v.member = member;
    v.color = blendPathTexel(at, 2, t);
    v.color.rgb *= (1.0 - 0.75 * u_crowd_color_variation * hue) * pow(max(1.0 - u_crowd_row_dim, 0.0001), rank.x);

    // Speeds come in sixteenths, so the whole crowd is back in step after 16 loops.
    float speed = 1.0 + floor(16.0 * u_crowd_speed_variation * (gait.x - 0.5) + 0.5) / 16.0;
    return playClip(v, int(gait.z * float(u_clipCount)), speed, gait.y * u_crowd_phase_variation);
}
