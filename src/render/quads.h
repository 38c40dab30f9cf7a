// Draws any number of quads from one small index buffer, uploaded once. The vertex shader makes
// each corner from gl_VertexID, so nothing is stored or sent for a quad.
#pragma once

#include "render/gl.h"

namespace zoetrope {

class Quads {
public:
    Quads();
    // Gives the number of draw calls.
    int draw(int count) const;

private:
    gl::Object<gl::Kind::VertexArray> vertexArray_;
    gl::Object<gl::Kind::Buffer> indices_;
};

}  // namespace zoetrope
