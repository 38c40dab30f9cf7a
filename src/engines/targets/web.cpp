// One WebGL 2 page that holds its shaders, images and sliders.
#include "engines/targets/targets.h"
#include "material/glsl_source.h"

namespace zoetrope::engines {
namespace {

std::string toBase64(std::string_view bytes) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (size_t i = 0; i < group.size(); ++i)
            bits |= unsigned(static_cast<unsigned char>(group[i])) << (16 - 8 * i);
        for (size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? kDigits[(bits >> (18 - 6 * i)) & 63] : '=';
    }
    return text;
}

// Nothing in a script element may look like its end. GLSL does not mind the added spaces.
std::string writeStage(const StageSource& source, Effect& effect) {
    const std::string code = toGlslEs(parseGlsl(source.text, {}), "", effect.limits);
    return replaceAll(replaceAll(code, "</", "< /"), "<!", "< !");
}

}  // namespace

Files writeWebPage(Effect& effect) {
    const ProgramSource source =
        writeGlsl(linkStages(effect), fillTemplate("web/preamble.glsl", {}));
    Blanks blanks{{"title", replaceAll(replaceAll(effect.title, "&", "&amp;"), "<", "&lt;")},
                  {"vertex", writeStage(source.vertex, effect)},
                  {"fragment", writeStage(source.fragment, effect)},
                  {"style", fillTemplate("web/style.css", {})},
                  {"player", fillTemplate("web/player.js", {})},
                  {"controls", fillTemplate("web/controls.js", {})}};
    std::string& images = blanks["images"];
    for (const ImageInput& image : effect.images)
        images += fmt::format("<img id=\"{}\" alt=\"\" src=\"data:image/png;base64,{}\">\n",
                              image.name, toBase64(image.png));
    Json description = describeEffect(effect);
    description.add("limits", Json::Array(effect.limits.begin(), effect.limits.end()));
    blanks["effect"] = replaceAll(description.dump(), "<", "\\u003c");
    return {{"index.html", fillTemplate("web/index.html", blanks)}};
}

}  // namespace zoetrope::engines
