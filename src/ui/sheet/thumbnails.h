// Small pictures of the frames that are in view, made on a thread.
#pragma once

#include <set>

#include "editor/editor.h"
#include "render/gl.h"

namespace zoetrope {

class Thumbnails {
public:
    struct Thumbnail {
        gl::Texture texture;
        std::uint64_t version = 0;
    };

    // Null until it is made. Those of an earlier sheet stay until the new ones come, so that
    // dragging the grid does not flicker.
    [[nodiscard]] const Thumbnail* find(int frame);
    // After this frame's calls of find(). Each fits in a square of `sidePx`.
    void makeMissing(Jobs& jobs, const SceneLayer& layer, int sidePx);

private:
    std::map<int, Thumbnail> made_;
    std::set<int> wanted_;
    std::weak_ptr<const Sheet> sheet_;
    float scale_ = 0;
    std::uint64_t count_ = 0;
    bool busy_ = false;
};

}  // namespace zoetrope
