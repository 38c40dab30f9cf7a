// Picks the reader for a descriptor, and holds what the readers share.
#include "formats/atlases/atlas.h"

#include <pugixml.hpp>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"

namespace zoetrope {
namespace {

Result<Atlas> parseXml(const std::string& text) {
    pugi::xml_document document;
    const auto parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto line =
            std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n') + 1;
        return fail("broken XML on line {}: {}", line, lowerCase(parsed.description()));
    }
    const pugi::xml_node root = document.document_element();
    const std::string kind = lowerCase(root.name());
    if (kind == "plist") return readXmlPlist(root).and_then(readCocosAtlas);
    if (kind == "textureatlas")
        return root.child("sprite") ? readGenericXmlAtlas(root) : readSparrowAtlas(root);
    if (kind == "svg") return fail("this is an SVG drawing, which is not read; export it as PNG");
    return fail("this is <{}> markup, not an image or an atlas", kind.substr(0, 40));
}

// JSON files that lie among atlases, by a member that only they have.
struct OtherJson {
    std::string_view member;
    std::string_view what;
};
constexpr std::array kOtherJson{
    OtherJson{"AN", "an Adobe Animate timeline, which moves parts; export a sprite sheet instead"},
    OtherJson{"ANIMATION",
              "an Adobe Animate timeline, which moves parts; export a sprite sheet instead"},
    OtherJson{"bones", "a Spine skeleton; export its animations as frames"},
    OtherJson{"armature", "a DragonBones skeleton; export its animations as frames"},
    OtherJson{"piskel", "a Piskel project; export a sprite sheet from Piskel"},
    OtherJson{"tiledversion", "a Tiled map or tile set; open its image"},
    OtherJson{"ip", "a Lottie animation; export it as frames"},
    OtherJson{"zoetrope_graph", "a material's graph; choose it as a layer's material"},
};

Result<Atlas> parseJson(const Json& root) {
    if (!root["frames"].isNull() || !root["textures"].items().empty()) return readJsonAtlas(root);
    if (!root["ATLAS"].isNull()) return readAnimateSpritemap(root);
    for (const auto& [member, what] : kOtherJson) {
        if (!root[member].isNull()) return fail("this is {}", what);
    }
    return fail("this JSON has no \"frames\", so it is not an atlas");
}

Result<Atlas> parseAnyFormat(std::string_view bytes) {
    if (bytes.starts_with("bplist")) return readBinaryPlist(bytes).and_then(readCocosAtlas);
    TRY_ASSIGN(const std::string text, decodeText(bytes));
    const std::string_view start = trim(text);
    if (start.starts_with('<')) return parseXml(text);
    if (start.find_first_of("{[") == 0 || start.starts_with("//") || start.starts_with("/*")) {
        if (isGameMakerSprite(text)) return readGameMakerSprite(text);
        return Json::parse(text).and_then(parseJson);
    }
    return readLibgdxAtlas(text);
}

}  // namespace

Result<Atlas> parseAtlas(std::string_view bytes) {
    if (bytes.size() > kMaxTextBytes) {
        return fail("{} MiB is too large for an atlas descriptor; the limit is {}",
                    bytes.size() >> 20, kMaxTextBytes >> 20);
    }
    TRY_ASSIGN(Atlas atlas, parseAnyFormat(bytes));
    if (atlas.regions.empty()) return fail("the atlas lists no frames");
    TRY(checkImageSize(1, 1, std::ssize(atlas.regions)));
    return atlas;
}

double numberIn(const pugi::xml_node& node, const char* attribute, double whereAbsent) {
    const pugi::xml_attribute found = node.attribute(attribute);
    return found ? parseNumber(found.value()).value_or(kNoNumber) : whereAbsent;
}

bool flagIn(const pugi::xml_node& node, const char* attribute) {
    return isAmong(lowerCase(trim(node.attribute(attribute).value())), "true yes y 1");
}

std::array<double, 4> numbersIn(std::string_view text, size_t count) {
    std::string list(text);
    std::erase_if(list, [](char c) { return c == '{' || c == '}'; });
    std::array<double, 4> numbers{kNoNumber, kNoNumber, kNoNumber, kNoNumber};
    if (const auto parsed = parseNumbers(list); parsed && parsed->size() == count) {
        std::ranges::copy(*parsed, numbers.begin());
    }
    return numbers;
}

glm::dvec2 pairIn(const Json& object, std::string_view first, std::string_view second,
                  double whereAbsent) {
    const auto read = [&](const Json& value) {
        return value.isNull() ? whereAbsent : value.number().value_or(kNoNumber);
    };
    return {read(object[first]), read(object[second])};
}

}  // namespace zoetrope
