#include "render/quads.h"

#include <glad/gl.h>

#include <algorithm>
#include <array>

namespace zoetrope {

// Mesa's software rasteriser cuts a draw every 1024 indices, and takes its fast way for rectangles
// only if no cut parts a quad. A GPU does not mind, since one call submits many batches.
constexpr int kQuadsPerBatch = 170;
constexpr int kBatchesPerCall = 1024;
// A long draw is handed over in a few parts, so that one is filled while the next is set up.
constexpr int kMostParts = 8;
constexpr int kLeastBatchesPerPart = 20;

Quads::Quads() {
    std::array<GLushort, 6 * kQuadsPerBatch> indices{};
    for (size_t i = 0; i < indices.size(); ++i)
        indices[i] = GLushort(i / 6 * 4 + std::array{0, 2, 1, 1, 2, 3}[i % 6]);
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices.data(), GL_STATIC_DRAW);
}

int Quads::draw(int count) const {
    glBindVertexArray(vertexArray_.name());
    static constexpr std::array<const void*, kBatchesPerCall> kFromTheStart{};
    std::array<GLsizei, kBatchesPerCall> indexCounts;
    std::array<GLint, kBatchesPerCall> firstVertices;
    const int perPart =
        std::clamp(count / kQuadsPerBatch / kMostParts + 1, kLeastBatchesPerPart, kBatchesPerCall);
    int calls = 0;
    for (int first = 0; first < count; ++calls) {
        int batches = 0;
        for (; first < count && batches < perPart; ++batches, first += kQuadsPerBatch) {
            indexCounts[batches] = 6 * std::min(kQuadsPerBatch, count - first);
            firstVertices[batches] = 4 * first;
        }
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, indexCounts.data(), GL_UNSIGNED_SHORT,
                                      kFromTheStart.data(), batches, firstVertices.data());
        if (first < count) glFlush();
    }
    return calls;
}

}  // namespace zoetrope
