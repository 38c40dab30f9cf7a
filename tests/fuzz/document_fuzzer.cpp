// A .zoetrope document, from its text to the plan of each draw.
#include "core/embedded.h"
#include "fuzz/scenes.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    // What the samples leave out.
    std::vector<std::string> documents{R"({"zoetrope": 1, "canvas": {"scale": 2},
        "layers": [{"id": 1, "instance": 2, "frame_blend": "crossfade",
          "sheet": {"files": ["a.png"], "key": "#ff00ff", "order": "columns",
            "grid": {"cell": [48, 48], "margin": 1, "spacing": 2},
            "clips": [{"name": "a", "frames": [0, 2, 1], "durations_ms": [10, 20, 30],
                       "direction": "pingpong", "repeats": 2}, {"name": "b", "replaces": "all"}]},
          "playback": {"clip": "a", "first": 1, "frames": 2, "fps": 3, "speed": 1, "play": "once"},
          "scroll": {"on": [true, false], "speed": [1, 2]}, "place": {"scale": [1, 2]},
          "shape": {"kind": "crowd", "smooth": true, "crowd_clips": ["a", "b"],
            "crowd": {"height": 20, "gap": 0, "rows": 2, "row_scale": 0.5, "row_rise": 1, "seed": 1,
                      "turned": 0.5, "walk_speed": 3, "seed_from_place": true},
            "path": [{"at": [0, 9]}, {"at": [50, 0], "scale": 2}, {"at": [90, 9], "depth": 1}]}}],
        "instances": [{"id": 2, "template": "lit", "values": {"tint": "#ff8000"}}]})"};
    for (const EmbeddedFile& file : embeddedFilesUnder("assets/samples/")) {
        if (file.name.ends_with(kDocumentExtension)) documents.emplace_back(file.bytes);
    }
    return documents;
}

void fuzz(std::string_view input) {
    const auto json = Json::parse(input);
    const auto document = json ? documentFromJson(*json, "/project") : fail(json.error());
    if (!document) return;
    checkSaving(*document);
    Assets assets = warmAssets();
    checkDrawing(*document, assets);
}

}  // namespace zoetrope
