// The options that set up a document, one to a line with its value after a space.
#include "cli/document_options.h"
#include "core/text.h"
#include "fuzz/scenes.h"

namespace zoetrope {

std::vector<std::string> seeds() {
    std::vector<std::string> lines{
        "--grid 8x4\n--margin 1\n--spacing 2\n--order columns\n--key #ff00ff\n--premultiplied",
        "--cell 48x48\n--clip row1\n--first 1\n--frames 3\n--fps -1e1\n--speed 1e2\n--play once",
        "--scroll 1,-1\n--tiling 2,3\n--offset 0.5,0\n--flip xy\n--rotate 30\n--filter linear",
        "--size 64x64\n--scale 1e3\n--background 1,0.5,0\n--frame 3\n--time 1e9\n--layer walker",
        "--path 0,9 5e1,0 90,1e1\n--smooth\n--crowd\n--crowd-clips row0,row1\n--scale 1e-1",
        "--crowd\n--set height=1e1\n--set gap=1e0\n--set crowd.rows=2\n--set walk_speed=1e1",
        "--scatter 10\n--sprite-size 8\n--set seed=1e1\n--depth 2\n--frame-blend motion",
        "--material lit\n--set normal_map=a.png\n--set light_direction=1,0,0\n--set tint=#ff8000",
        "--blend cutout\n--queue main\n--queue-offset 1\n--material builtin:/shaders/lib"};
    for (const auto& [group, option] : documentOptionHelp()) lines.push_back(option.name + " 1");
    return lines;
}

void fuzz(std::string_view input) {
    Arguments arguments;
    for (const std::string_view line : split(input, '\n')) {
        const std::string_view name = line.substr(0, line.find(' '));
        arguments.options[std::string(name)].emplace_back(trim(line.substr(name.size())));
    }
    Document document;
    document.addLayer({kSheet});
    Assets assets = warmAssets();
    if (const auto applied = applyOptions(arguments, document, assets); !applied) {
        require(applied.error().message.starts_with("--"));
        return;
    }
    checkSaving(document);
    checkDrawing(document, assets);
}

}  // namespace zoetrope
