// What the shapes share.

// A corner that faces the viewer. `right` and `down` are the art's axes on the canvas.
Vertex flatVertex(vec3 position, vec2 uv, vec2 right, vec2 down) {
    Vertex v;
    v.screen = vec3(position.xy, 1.0);
    v.position = position;
    v.uv = uv;
    v.color = vec4(1.0, 1.0, 1.0, 1.0);
    v.tangent = vec3(right.x, -right.y, 0.0);
    v.bitangent = vec3(-down.x, down.y, 0.0);
    v.normal = vec3(0.0, 0.0, 1.0);
    v.view = vec3(0.0, 0.0, 1.0);
    v.member = vec2(0.0, u_memberSeed);
    v.playback = vec4(0.0, 0.0, 0.0, 1.0);
    v.rectPx = vec4(0.0, 0.0, 1.0, 1.0);
    v.trim = vec4(0.0, 0.0, 0.0, 0.0);
    v.nextRectPx = v.rectPx;
    v.nextTrim = v.trim;
    return v;
}

// A corner of a sprite that is mirrored, then turned clockwise about its centre.
Vertex spriteCorner(vec3 centre, vec2 sizePx, vec2 flip, vec2 corner) {
    vec2 right = u_rotation * flip.x;
    vec2 down = vec2(-u_rotation.y, u_rotation.x) * flip.y;
    vec2 reach = (corner - 0.5) * sizePx;
    return flatVertex(centre + vec3(right * reach.x + down * reach.y, 0.0), corner, right, down);
}

// A corner of a preview mesh that fits a ball of radius 1, seen by a camera in front of it.
Vertex meshVertex(vec3 point, vec3 tangent, vec3 bitangent, vec2 uv) {
    vec3 camera = vec3(0.0, 0.0, 4.0);
    float radiusPx = 0.48 * min(u_canvasSizePx.x, u_canvasSizePx.y);
    vec3 turned = turnMesh(point);
    vec3 offsetPx = turned * vec3(1.0, -1.0, -1.0) * radiusPx;
    Vertex v = flatVertex(vec3(0.5 * u_canvasSizePx, u_placePx.z) + offsetPx, uv, vec2(1.0, 0.0), vec2(0.0, 1.0));
    float divisor = 1.0 - turned.z / camera.z;
    v.screen = vec3(0.5 * u_canvasSizePx + offsetPx.xy / divisor, divisor);
    v.tangent = turnMesh(tangent);
    v.bitangent = turnMesh(bitangent);
    v.normal = cross(v.tangent, v.bitangent);
    v.view = camera - turned;
    return playClip(v, 0, 1.0, 0.0);
}

vec3 turnMesh(vec3 p) {
    vec2 c = cos(u_meshTurn);
    vec2 s = sin(u_meshTurn);
    vec3 spun = vec3(c.x * p.x + s.x * p.z, p.y, c.x * p.z - s.x * p.x);
    return vec3(spun.x, c.y * spun.y - s.y * spun.z, s.y * spun.y + c.y * spun.z);
}
