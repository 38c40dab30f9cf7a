#include "graph/graph_images.h"

#include <functional>

#include "core/text.h"
#include "platform/path_text.h"

namespace zoetrope {
namespace {

using Rewrite = std::function<std::string(const std::string&)>;

// `key` and `parentKey` are those of the members that hold `json`.
Json rewritten(const Json& json, std::string_view key, std::string_view parentKey,
               const Rewrite& rewrite) {
    if (key == "image" && json.isString() && !json.text()->empty()) {
        const std::string text = *json.text();
        if (isAmong(parentKey, "default then")) return rewrite(text);
        // 0.2.0 took the link or value of a port called "image" for a path, and put folders before
        // it.
        if (isAmong(parentKey, "links values")) return text.substr(text.rfind('/') + 1);
    }
    if (json.isArray()) {
        Json::Array items;
        for (const Json& item : json.items()) items.push_back(rewritten(item, {}, key, rewrite));
        return items;
    }
    if (!json.isObject()) return json;
    Json::Object members;
    for (const auto& [name, value] : json.members())
        members.emplace_back(name, rewritten(value, name, key, rewrite));
    return members;
}

}  // namespace

Json withAbsoluteImages(const Json& graph, const Path& folder) {
    return rewritten(graph, {}, {},
                     [&](const auto& text) { return pathToText(pathFromText(text, folder)); });
}

Json withRelativeImages(const Json& graph, const Path& folder) {
    return rewritten(graph, {}, {},
                     [&](const auto& text) { return pathToText(pathFromText(text), folder); });
}

}  // namespace zoetrope
