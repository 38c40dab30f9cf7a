// The small live pictures on nodes. Only those that show and have changed are drawn, and shaders
// are made one at a time, in the gaps between the user's gestures.
#pragma once

#include "render/gl.h"
#include "ui/app.h"
#include "ui/graph/open_graph.h"

namespace zoetrope {

class NodePreviews {
public:
    struct Picture {
        const gl::Texture* texture = nullptr;
        std::uint64_t version = 0;
    };

    // While `busy`, it starts nothing that would take a new shader.
    void update(App& app, const OpenGraph& open, const Camera& camera, bool busy);
    [[nodiscard]] Picture pictureOf(int node) const;
    // What the GPU's compiler said of nodes, even of those that feed nothing yet.
    void addFaults(std::map<int, std::string>& faults) const;
    [[nodiscard]] int drawCount() const { return drawCount_; }

private:
    struct Entry {
        std::pair<int, int> madeFrom{-1, -1};  // The graph's version and the scene's.
        Listing source;
        std::optional<PreparedScene> prepared;
        std::optional<gl::Target> target;
        std::optional<std::uint64_t> drawn;  // The state of the clocks that `target` shows.
        int drawnAs = 0;                     // The count of draws when it was.
        Nanos drawnAt = 0;
        std::string fault;
    };

    void refresh(App& app, const OpenGraph& open, const NodeShape& shape, bool busy);
    void draw(App& app, Entry& entry, int sidePx);

    std::map<int, Entry> entries_;  // By node.
    int visits_ = 0;
    Nanos nextShaderAt_ = 0;
    int drawCount_ = 0;
};

}  // namespace zoetrope
