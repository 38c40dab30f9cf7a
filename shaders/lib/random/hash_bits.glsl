// Scrambles a whole number. Unlike a hash made of sines, it is the same on every GPU.
uint hashBits(uint bits) {
    uint h = (bits ^ (bits >> 16u)) * 0x7feb352du;
    h = (h ^ (h >> 15u)) * 0x5bd1e995u;
    return h ^ (h >> 16u);
}
