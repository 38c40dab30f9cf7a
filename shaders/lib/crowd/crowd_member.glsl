// @node Crowd: Crowd member
// @also index instance id
// @out member x y

// The member's index (x) and the crowd's seed (y). A member keeps them as it walks.
vec2 crowdMember(Fragment f) {
    return f.member;
}
