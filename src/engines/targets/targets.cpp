#include "engines/targets/targets.h"

#include "core/names.h"
#include "core/text.h"

namespace zoetrope::engines {
namespace {

std::string asMarkdown(std::string_view text) {
    std::string escaped;
    for (const char c : asComment(text)) {
        escaped.append(
            std::string_view("`*_[]<>|&#~").find(c) == std::string_view::npos ? "" : "\\") += c;
    }
    return escaped;
}

std::string rowOf(const LinkedUniform& uniform, const std::string& value) {
    return fmt::format("| `{}` | {} | {} | {} |\n", uniform.name, uniform.type, value,
                       asMarkdown(uniform.help));
}

Json numbersOf(glm::vec4 values, int count) {
    Json numbers = Json::Array();
    for (int i = 0; i < count; ++i) numbers.push(values[i]);
    return numbers;
}

Json describe(const LinkedUniform& uniform) {
    return Json::Object{{"name", uniform.name},
                        {"type", uniform.type},
                        {"label", asLabel(bareName(uniform))},
                        {"help", uniform.help}};
}

Json describeInput(const Input& input) {
    Json json = describe(input).add("value", numbersOf(input.value, rowsOf(input.type)));
    if (!input.parameter) return json;
    json.add("group", input.group());
    if (input.isColor()) return json.add("color", true);
    return json.add("range", numbersOf({input.range(), 0, 0}, 2));
}

Json describeClock(const ClockInput& clock) {
    Json json = describe(clock).add("rate", clock.rate).add("wrap", clock.wrap);
    if (clock.rest) json.add("rest", *clock.rest);
    if (clock.parameter) json.add("range", Json::Array{clock.parameter->min, clock.parameter->max});
    return json;
}

}  // namespace

Blanks commonBlanks(const Effect& effect) {
    return {{"name", effect.name},
            {"quads", std::to_string(effect.plan.quadCount)},
            {"width", floatText(widen(effect.canvasPx.x))},
            {"height", floatText(widen(effect.canvasPx.y))},
            {"background", floatsText(effect.backdrop, 3)},
            {"start", floatText(effect.startSeconds)},
            {"blend", std::string(nameOf(effect.plan.state.blend))}};
}

std::string writeReadme(const Effect& effect, std::string_view target) {
    Blanks blanks = commonBlanks(effect);
    blanks["title"] = asMarkdown(effect.title);
    std::string& limits = blanks["limits"];
    for (const std::string& limit : effect.limits)
        limits += fmt::format("- {}\n", asMarkdown(limit));
    if (limits.empty()) limits = "None for this effect.";

    std::string& uniforms = blanks["uniforms"];
    for (const Input& input : effect.inputs) uniforms += rowOf(input, input.numbers());
    for (const ImageInput& image : effect.images) uniforms += rowOf(image, "`" + image.file + "`");
    for (const TableInput& table : effect.tables)
        uniforms += rowOf(table, fmt::format("{} texels", table.texels.size()));
    std::string& clocks = blanks["clocks"];
    for (const ClockInput& clock : effect.clocks) {
        clocks += rowOf(clock, fmt::format("{} | {} | {}", clock.rate, clock.wrap,
                                           clock.rest ? floatText(*clock.rest) : ""));
    }
    blanks["usage"] = fillTemplate(fmt::format("{}/README.md", target), blanks);
    return fillTemplate("README.md.in", blanks);
}

Json describeEffect(const Effect& effect) {
    Json::Array uniforms;
    Json::Array clocks;
    Json::Array images;
    Json::Array tables;
    for (const Input& input : effect.inputs) uniforms.push_back(describeInput(input));
    for (const ClockInput& clock : effect.clocks) clocks.push_back(describeClock(clock));
    for (const ImageInput& image : effect.images)
        images.emplace_back(Json::Object{{"name", image.name}, {"file", image.file}});
    for (const TableInput& table : effect.tables) {
        Json texels = Json::Array();
        for (const glm::vec4& texel : table.texels) texels.push(numbersOf(texel, 4));
        tables.emplace_back(Json::Object{{"name", table.name}, {"texels", std::move(texels)}});
    }
    return Json::Object{{"title", effect.title},
                        {"canvas", Json::Array{effect.canvasPx.x, effect.canvasPx.y}},
                        {"background", numbersOf(effect.backdrop, 3)},
                        {"blend", nameOf(effect.plan.state.blend)},
                        {"quads", effect.plan.quadCount},
                        {"start", effect.startSeconds},
                        {"uniforms", std::move(uniforms)},
                        {"clocks", std::move(clocks)},
                        {"images", std::move(images)},
                        {"tables", std::move(tables)}};
}

LinkedProgram linkStages(const Effect& effect) {
    return link(*effect.plan.material, effect.plan.variant, kStackedLevels);
}

std::string tableLines(const TableInput& table, std::string_view suffix) {
    std::string lines;
    for (const glm::vec4& texel : table.texels)
        lines += replaceAll(floatsText(texel) + ",\n", ",", fmt::format("{},", suffix));
    return lines;
}

void noteQueue(Effect& effect) {
    if (effect.plan.state.order() != RenderState().order())
        effect.limits.emplace_back(
            "This target has no render queue: the effect is drawn when your program draws it.");
}

void noteMultiply(Effect& effect) {
    if (effect.plan.state.blend == Blend::Multiply)
        effect.limits.emplace_back(
            "Multiply darkens what is behind it, and shows nothing where that is transparent.");
}

}  // namespace zoetrope::engines
