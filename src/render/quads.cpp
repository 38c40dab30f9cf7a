#include "render/quads.h"

#include <glad/gl.h>

#include <algorithm>
#include <vector>

namespace zoetrope {

constexpr int kQuadsPerDraw = 16'384;  // All that 16-bit indices reach.

Quads::Quads() {
    std::vector<GLushort> indices;
    indices.reserve(6 * kQuadsPerDraw);
    for (int quad = 0; quad < kQuadsPerDraw; ++quad) {
        for (const int corner : {0, 2, 1, 1, 2, 3}) indices.push_back(GLushort(4 * quad + corner));
    }
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(indices.size() * sizeof(GLushort)),
                 indices.data(), GL_STATIC_DRAW);
}

int Quads::draw(int count) const {
    glBindVertexArray(vertexArray_.name());
    int calls = 0;
    for (int first = 0; first < count; first += kQuadsPerDraw, ++calls) {
        glDrawElementsBaseVertex(GL_TRIANGLES, 6 * std::min(kQuadsPerDraw, count - first),
                                 GL_UNSIGNED_SHORT, nullptr, 4 * first);
    }
    return calls;
}

}  // namespace zoetrope
