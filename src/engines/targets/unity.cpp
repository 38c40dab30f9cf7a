// A Unity shader, with its material, a component that drives it, a prefab and their .meta files.
#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "engines/targets/targets.h"

namespace zoetrope::engines {
namespace {

// Exporting again gives the same ids, so scenes keep their links.
std::string guidOf(const std::string& file) {
    return digestOf("zoetrope/" + file);
}

std::string propertyOf(const Input& input) {
    const std::string head = fmt::format("{} (\"{}\", ", input.name, asLabel(bareName(input)));
    // ShaderLab reads no exponents.
    const auto plain = [](float value) {
        return fmt::format("{}", std::abs(value) < 1e-4f ? 0 : value);
    };
    const glm::vec4 value = input.value;
    if (rowsOf(input.type) > 1) {
        return fmt::format("{}{}) = ({}, {}, {}, {})\n", head, input.isColor() ? "Color" : "Vector",
                           plain(value.x), plain(value.y), plain(value.z), plain(value.w));
    }
    if (input.type == "bool") return fmt::format("[ToggleUI] {}Float) = {}\n", head, value.x);
    if (!input.parameter) return fmt::format("{}Float) = {}\n", head, plain(value.x));
    return fmt::format("{}{}Range({}, {})) = {}\n", input.type == "int" ? "[IntRange] " : "", head,
                       plain(input.range().x), plain(input.range().y), plain(value.x));
}

std::string writeProperties(const Effect& effect) {
    std::string text;
    for (const ImageInput& image : effect.images)
        text += fmt::format("[NoScaleOffset] {} (\"{}\", 2D) = \"white\" {{}}\n", image.name,
                            asLabel(bareName(image)));
    std::string group;
    for (const Input& input : effect.inputs) {
        const std::string label = asLabel(input.group());
        if (std::exchange(group, label) != label)
            text +=
                fmt::format("\n[Header({})]\n", label.empty() || label[0] < 'A' ? "More" : label);
        text += propertyOf(input);
    }
    return text;
}

// Unity keeps switches and whole numbers as floats, and decodes colours in a linear project.
std::string writeCode(Effect& effect) {
    std::map<std::string, std::string> reads;
    for (const Input& input : effect.inputs) {
        if (input.isColor()) reads[input.name] = fmt::format("asStored({})", input.name);
        if (isAmong(input.type, "int bool"))
            reads[input.name] = fmt::format("{}({})", input.type, input.name);
    }
    ParseTree code = effect.read();
    for (size_t at = 0; at < code.words.size(); ++at) {
        if (const auto found = reads.find(code.words[at].text); found != reads.end())
            code.words[at].text = found->second;
    }
    // Even in a comment, this word would end the program.
    return replaceAll(toHlsl(std::move(code), effect.limits), "ENDCG", "END_CG");
}

std::string writeShader(Effect& effect, Blanks blanks) {
    for (const LinkedUniform& uniform : effect.code.uniforms) {
        const std::string help = replaceAll(asComment(uniform.help), "ENDCG", "END_CG");
        const std::string type =
            isAmong(uniform.type, "int bool") ? "float" : hlslTypeOf(uniform.type);
        if (!help.empty()) blanks["uniforms"] += fmt::format("// {}\n", help);
        blanks["uniforms"] += fmt::format("{} {};\n", type, uniform.name);
    }
    for (int slot = 0; const auto& [type, name, flat] : linkStages(effect).varyings) {
        blanks["varyings"] += fmt::format("{}{} {} : TEXCOORD{};\n", flat ? "nointerpolation " : "",
                                          hlslTypeOf(type), name, slot++);
        blanks["writes"] += fmt::format("o.{0} = v.{0};\n", name);
        blanks["reads"] += fmt::format("v.{0} = i.{0};\n", name);
    }
    blanks["properties"] = writeProperties(effect);
    blanks["code"] = writeCode(effect);
    return fillTemplate("unity/effect.shader", blanks);
}

// The numbers are those of UnityEngine.Rendering.BlendMode.
void addRenderState(Blanks& blanks, const RenderState& state) {
    constexpr int kZero = 0;
    constexpr int kOne = 1;
    constexpr int kDstColor = 2;
    constexpr int kOneMinusSrcAlpha = 10;
    constexpr int kTransparentQueue = 3000;
    constexpr int kLastQueue = 5000;
    const bool covers = state.blend != Blend::Additive && state.blend != Blend::Multiply;
    blanks["source"] = std::to_string(state.blend == Blend::Multiply ? kDstColor : kOne);
    blanks["destination"] =
        std::to_string(state.blend == Blend::Additive ? kOne : kOneMinusSrcAlpha);
    blanks["source_alpha"] = std::to_string(covers ? kOne : kZero);
    blanks["destination_alpha"] = std::to_string(covers ? kOneMinusSrcAlpha : kOne);
    // A quarter of the distance keeps every queue past 2500, below which the sky would cover it.
    const int queue =
        kTransparentQueue + (int(state.queue) - int(Queue::Main)) * 250 + state.queueOffset;
    blanks["queue"] = std::to_string(std::clamp(queue, 2501, kLastQueue));
}

std::string writeMaterial(const Effect& effect, Blanks blanks) {
    std::string& textures = blanks["textures"];
    for (const ImageInput& image : effect.images)
        textures += fillTemplate("unity/texture.mat",
                                 {{"uniform", image.name}, {"guid", guidOf(image.file)}});
    for (const Input& input : effect.inputs) {
        const glm::vec4 value = input.value;
        if (rowsOf(input.type) == 1) {
            blanks["floats"] += fmt::format("- {}: {}\n", input.name, value.x);
        } else {
            blanks["colors"] += fmt::format("- {}: {{r: {}, g: {}, b: {}, a: {}}}\n", input.name,
                                            value.x, value.y, value.z, value.w);
        }
    }
    return fillTemplate("unity/effect.mat", blanks);
}

std::string writeComponent(const Effect& effect, Blanks blanks) {
    for (const ClockInput& clock : effect.clocks) {
        const std::string rate = "rate_" + bareName(clock);
        blanks["rates"] +=
            fmt::format("[Tooltip(\"Cycles a second of {}.\")]\npublic double {} = {};\n",
                        clock.name, rate, floatText(clock.rate));
        const std::string cycles = clock.rest
                                       ? fmt::format("Cycles({}, {})", rate, floatText(*clock.rest))
                                       : fmt::format("Cycles({})", rate);
        blanks["clocks"] +=
            clock.type == "vec2"
                ? fmt::format("block.SetVector(\"{}\", Split({}, {}));\n", clock.name, cycles,
                              clock.wrap)
                : fmt::format("block.SetFloat(\"{}\", Fraction({}));\n", clock.name, cycles);
    }
    for (const TableInput& table : effect.tables)
        blanks["tables"] += fillTemplate(
            "unity/table.cs", {{"uniform", table.name}, {"texels", tableLines(table, "f")}});
    blanks["bounds"] = replaceAll(floatsText(effect.boundsPx), ",", "f,") + "f";
    return fillTemplate("unity/Effect.cs", blanks);
}

// Also the name of its files.
std::string classOf(std::string_view effectName) {
    return capitalised(camelCase(effectName)) + "Effect";
}

}  // namespace

std::string unityShaderFileOf(std::string_view effectName) {
    return classOf(effectName) + ".shader";
}

Files writeUnityFolder(Effect& effect) {
    noteMultiply(effect);
    effect.limits.emplace_back(
        "The effect has its own lighting: Unity's lights, shadows and fog leave it alone.");
    effect.limits.emplace_back(
        "In a project with linear colour space, solid colours match but half-transparent and added "
        "ones blend differently.");
    effect.limits.emplace_back(
        "Unity exports have had their HLSL checked for syntax, but have not been run in Unity.");

    const std::string base = classOf(effect.name);
    Blanks blanks = commonBlanks(effect);
    blanks["class"] = base;
    for (const char* kind : {"shader", "mat", "cs"})
        blanks[fmt::format("{}_guid", kind)] = guidOf(base + "." + kind);
    addRenderState(blanks, effect.plan.state);

    Files files;
    const auto add = [&](const std::string& kind, std::string text) {
        const std::string file = base + "." + kind;
        files.push_back({file, std::move(text)});
        files.push_back(
            {file + ".meta", fillTemplate("unity/asset.meta", {{"guid", guidOf(file)}})});
    };
    add("shader", writeShader(effect, blanks));
    add("mat", writeMaterial(effect, blanks));
    add("cs", writeComponent(effect, blanks));
    add("prefab", fillTemplate("unity/effect.prefab", blanks));
    for (const ImageInput& image : effect.images)
        files.push_back(
            {image.file + ".meta", fillTemplate("unity/png.meta", {{"guid", guidOf(image.file)}})});
    return files;
}

}  // namespace zoetrope::engines
