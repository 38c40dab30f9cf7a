#include "model/document.h"

#include <algorithm>

namespace zoetrope {
namespace {

auto* findById(auto& items, int id) {
    const auto found =
        std::ranges::find_if(items, [id](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

}  // namespace

glm::bvec2 Scroll::wraps() const {
    const auto along = [&](int axis) { return on[axis] || tiling[axis] != 1 || offset[axis] != 0; };
    return {along(0), along(1)};
}

bool OwnTemplate::operator==(const OwnTemplate& other) const {
    return glsl == other.glsl &&
           (graph == other.graph || (graph && other.graph && *graph == *other.graph));
}

Layer* Document::findLayer(int id) {
    return findById(layers, id);
}

const Layer* Document::findLayer(int id) const {
    return findById(layers, id);
}

Instance* Document::findInstance(int id) {
    return findById(instances, id);
}

const Instance* Document::findInstance(int id) const {
    return findById(instances, id);
}

int Document::freeId() const {
    int highest = 0;
    for (const Layer& layer : layers) highest = std::max(highest, layer.id);
    for (const Instance& instance : instances) highest = std::max(highest, instance.id);
    return highest + 1;
}

Layer& Document::addLayer(std::vector<Path> files) {
    for (Path& file : files) {
        file = absolutePath(file);
        if (!file.has_filename()) file = file.parent_path();
    }
    const std::string name = files.front().stem().string();
    const int id = freeId();
    instances.push_back({.id = id + 1, .name = name});
    return layers.emplace_back(
        Layer{.id = id, .name = name, .sheet = {.files = std::move(files)}, .instanceId = id + 1});
}

}  // namespace zoetrope
