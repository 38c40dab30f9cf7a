// Of `count` entries that start at texel `first`, lie `stride` apart and rise in x, gives the texel
// of the last one that is not above `value`.
int findInTable(sampler2D table, int first, int stride, int count, float value) {
    int low = 0;
    int high = count - 1;
    while (low < high) {
        int middle = (low + high + 1) >> 1;
        if (readTable(table, first + middle * stride).x <= value) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return first + low * stride;
}
