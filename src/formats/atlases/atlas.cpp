// Picks the reader for a descriptor, and holds what the readers share.
#include "formats/atlases/atlas.h"

#include <pugixml.hpp>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "formats/atlases/plist.h"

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
    if (kind == "textureatlas") return readSparrowAtlas(root);
    return fail("this is <{}> markup, not an image or an atlas", kind.substr(0, 40));
}

Result<Atlas> parseAnyFormat(std::string_view bytes) {
    if (bytes.starts_with("bplist")) return readBinaryPlist(bytes).and_then(readCocosAtlas);
    TRY_ASSIGN(const std::string text, decodeText(bytes));
    const std::string_view start = trim(text);
    if (start.starts_with('<')) return parseXml(text);
    if (start.find_first_of("{[") == 0 || start.starts_with("//") || start.starts_with("/*")) {
        return Json::parse(text).and_then(readJsonAtlas);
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
