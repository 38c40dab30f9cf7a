// Two numbers in 0..1 for a cell of a grid that repeats after `period` cells.
vec2 cellRandom(vec2 cell, float period) {
    vec2 wrapped = cell - period * floor((cell + 0.5) / period);
    uint bits = hashBits(uint(int(floor(wrapped.x))) + hashBits(uint(int(floor(wrapped.y))) + 1u));
    return vec2(float(int(bits & 65535u)), float(int(bits >> 16u))) / 65536.0;
}
