// @node Crowd
// @also per variation instance
// @in member = f.member
// @in salt 3 range 0 16
// @out random x y z w

// Four numbers in 0..1 that a member keeps for good. Each whole-number salt gives four others.
vec4 memberRandom(vec2 member, float salt) {
    uint a = hashBits(uint(int(member.x)) + hashBits(uint(int(member.y)) * 251u + uint(int(salt)) + 1u));
    uint b = hashBits(a + 1u);
    return vec4(float(int(a & 65535u)), float(int(a >> 16u)), float(int(b & 65535u)), float(int(b >> 16u))) / 65536.0;
}
