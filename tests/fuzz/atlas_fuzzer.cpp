// Every kind of atlas descriptor, down to its frames and clips.
#include "formats/atlases/aseprite_tags.h"
#include "formats/fixtures.h"
#include "fuzz/fuzzer.h"

namespace zoetrope {

constexpr const char* kPolygon = R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8},
    "anchor": {"x": 0, "y": 1}, "verticesUV": [[0, 0], [8, 0], [0, 8]], "triangles": [[0, 1, 2]]}}})";
constexpr const char* kAsepriteExport = R"json({"frames": {
    "a (x) 0.ase": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 9, "spriteSourceSize": {"w": 2, "h": 2}},
    "a (x) 2.ase": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}},
    "b #run 0.ase": {"frame": {"x": 8, "y": 0, "w": 4, "h": 4}}},
    "meta": {"version": "1.2.20", "layers": [{"name": "x"}],
    "frameTags": [{"name": "go", "from": 0, "to": 2}, {"name": "run", "from": 0, "to": 0}],
    "slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 1}}]}]}})json";
constexpr const char* kAnimateXml =
    R"(<TextureAtlas><SubTexture name="a10000" x="0" y="0" w="4" h="4"
    frameX="2" frameY="-1" frameWidth="3" frameHeight="3" flipX="true" pivotX="1"/></TextureAtlas>)";
constexpr const char* kGenericXml =
    R"(<TextureAtlas><sprite n="a" x="0" y="0" w="4" h="3" r="y" pX="0">
    <verticesUV>0 0 4 0 0 3</verticesUV><triangles>0 1 2</triangles></sprite></TextureAtlas>)";
constexpr const char* kSpritemap =
    R"({"ATLAS": {"SPRITES": [{"SPRITE": {"name": "0", "x": 1, "y": 1, "w": 2, "h": 3}}]}})";
constexpr const char* kGameMaker =
    R"({"resourceType": "GMSprite", "frames": [{"name": "a",},], "sequence": {"playbackSpeed": 5,
    "tracks": [{"keyframes": {"Keyframes": [{"Length": 2, "Channels": {"0": {"Id": {"name": "a"}}}}]}}]},})";

std::vector<std::string> seeds() {
    std::vector<std::string> descriptors;
    for (const SampleAtlas& sample : sampleAtlases()) descriptors.push_back(sample.bytes);
    descriptors.insert(descriptors.end(), {kPolygon, kAsepriteExport, kAnimateXml, kGenericXml,
                                           kSpritemap, kGameMaker});
    return descriptors;
}

void fuzz(std::string_view input) {
    const auto atlas = parseAtlas(input);
    if (!atlas) return;
    const glm::ivec2 pagePx(16, 12);
    Sheet sheet{.pages = {std::make_shared<Image>(gradient(pagePx))}};
    for (Region region : atlas->regions) {
        require(region.page >= 0 && region.page < std::ssize(atlas->pages));
        region.page = 0;
        const auto frame = placeRegion(region, *sheet.pages[0]);
        if (!frame) return;
        const RectPx trimmed{frame->trimPx, frame->trimmedSizePx()};
        require(intersect(frame->rectPx, {{0, 0}, pagePx}) == frame->rectPx);
        require(intersect(trimmed, {{0, 0}, frame->sizePx}) == trimmed);
        require(frame->sizePx.x > 0 && frame->sizePx.y > 0);
        require(storedPixels(sheet.pages[0], *frame).rectPx.size == frame->rectPx.size);
        sheet.frames.push_back(*frame);
    }
    auto clips = clipsOfAsepriteTags(sheet, atlas->aseprite);
    if (!clips) return;
    for (const Clip& clip : clipsOfLists(sheet, atlas->animations)) clips->push_back(clip);
    addClips(sheet, *clips);
    if (!applySlices(sheet, atlas->aseprite.slices)) return;
    for (const Frame& frame : sheet.frames)
        require(intersect(frame.rectPx, {{0, 0}, pagePx}) == frame.rectPx);
    require(!sheet.clips.empty());
    for (const Clip& clip : sheet.clips) {
        require(!clip.frames.empty() && sheet.findClip(clip.name) == &clip);
        for (const int frame : clip.frames) require(frame >= 0 && frame < std::ssize(sheet.frames));
    }
}

}  // namespace zoetrope
