// A Godot 4 canvas_item shader, with its material, a node's script and scene, and a project.
#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "engines/targets/targets.h"

namespace zoetrope::engines {
namespace {

// Godot shows a comment of this form as the parameter's tooltip.
std::string declare(const LinkedUniform& uniform, const std::string& rest) {
    const std::string help =
        uniform.help.empty() ? "" : fmt::format("/** {} */\n", asComment(uniform.help));
    return fmt::format("{}uniform {} {}{};\n", help, uniform.type, uniform.name, rest);
}

std::string declareInput(const Input& input) {
    std::string hint;
    if (input.isColor()) {
        hint = " : source_color";
    } else if (input.parameter && input.type == "float") {
        hint = fmt::format(" : hint_range({})", floatsText({input.range(), 0, 0}, 2));
    } else if (input.parameter && input.type == "int") {
        hint = fmt::format(" : hint_range({}, {})", int(input.range().x), int(input.range().y));
    }
    const std::string value = rowsOf(input.type) > 1
                                  ? fmt::format("{}({})", input.type, input.numbers())
                                  : input.numbers();
    return declare(input, hint + " = " + value);
}

std::string declareUniforms(const Effect& effect) {
    std::string text;
    std::string group;
    const auto enter = [&](const std::string& name) {
        // The capital keeps a group's name clear of the language's own words.
        const std::string words = replaceAll(asLabel(name), " ", "_");
        if (std::exchange(group, name) != name)
            text += fmt::format("{}group_uniforms {};\n", text.empty() ? "" : "\n",
                                isIdentifier(words) ? words : "More");
    };
    // Textures that meet in one function must share their hints, and texelFetch ignores them.
    for (const ImageInput& image : effect.images) {
        enter("Textures");
        text += declare(image, " : filter_linear, repeat_enable");
    }
    for (const Input& input : effect.inputs) {
        enter(input.group());
        text += declareInput(input);
    }
    enter("Set by the script");
    for (const TableInput& table : effect.tables) text += declare(table, " : filter_nearest");
    for (const ClockInput& clock : effect.clocks) text += declare(clock, "");
    return text;
}

std::string writeShader(Effect& effect, Blanks blanks) {
    for (const auto& [type, name, flat] : linkStages(effect).varyings) {
        blanks["varyings"] += fmt::format("varying {}{} v_{};\n", flat ? "flat " : "", type, name);
        blanks["writes"] += fmt::format("v_{0} = v.{0};\n", name);
        blanks["reads"] += fmt::format("v.{0} = v_{0};\n", name);
    }
    blanks["uniforms"] = declareUniforms(effect);
    blanks["code"] = toGodot(effect.read(), effect.limits);
    // Premultiplied colour without alpha is added. Godot's multiply ignores alpha, so what is not
    // covered must be white.
    const Blend blend = effect.plan.state.blend;
    blanks["blend"] = blend == Blend::Multiply ? "blend_mul" : "blend_premul_alpha";
    blanks["output"] = blend == Blend::Multiply   ? "vec4(shaded.rgb + 1.0 - shaded.a, 1.0)"
                       : blend == Blend::Additive ? "vec4(shaded.rgb, 0.0)"
                                                  : "shaded";
    return fillTemplate("godot/effect.gdshader", blanks);
}

std::string writeMaterial(const Effect& effect, Blanks blanks) {
    std::string& resources = blanks["resources"];
    std::string& values = blanks["values"];
    for (const ImageInput& image : effect.images) {
        resources += fmt::format("[ext_resource type=\"Texture2D\" path=\"{}\" id=\"{}\"]\n",
                                 image.file, image.name);
        values += fmt::format("shader_parameter/{0} = ExtResource(\"{0}\")\n", image.name);
    }
    return fillTemplate("godot/material.tres", blanks);
}

std::string writeScript(const Effect& effect, Blanks blanks) {
    for (const ClockInput& clock : effect.clocks) {
        const std::string rate = bareName(clock) + "_rate";
        blanks["rates"] += fmt::format("## Cycles a second of {}.\n@export var {} := {}\n",
                                       clock.name, rate, floatText(clock.rate));
        const std::string cycles =
            clock.rest ? fmt::format("_cycles({}, {})", rate, floatText(*clock.rest))
                       : fmt::format("_cycles({})", rate);
        blanks["clocks"] +=
            clock.type == "vec2"
                ? fmt::format("_send(&\"{}\", _split({}, {}))\n", clock.name, cycles, clock.wrap)
                : fmt::format("_send(&\"{}\", fposmod({}, 1.0))\n", clock.name, cycles);
    }
    for (const TableInput& table : effect.tables)
        blanks["tables"] += fillTemplate("godot/table.gd",
                                         {{"uniform", table.name}, {"texels", tableLines(table)}});
    return fillTemplate("godot/effect.gd", blanks);
}

}  // namespace

Files writeGodotFolder(Effect& effect) {
    constexpr int kMaxZIndex = 4096;
    constexpr glm::vec2 kWindowPx(1152, 648);  // A new project's.
    noteMultiply(effect);
    effect.limits.emplace_back(
        "The effect is a 2D node with its own lighting: Godot's 2D lights and CanvasModulate leave "
        "it alone.");
    effect.limits.emplace_back(
        "Colours are worked out as stored: with HDR 2D on, they come out lighter.");

    Blanks blanks = commonBlanks(effect);
    blanks["title"] = asQuoted(effect.title);
    blanks["bounds"] = floatsText(effect.boundsPx);
    const glm::vec2 fit = kWindowPx / effect.canvasPx;
    const float zoom = std::min(fit.x, fit.y);
    blanks["zoom"] = floatText(widen(zoom > 1 ? std::floor(zoom) : zoom));
    blanks["z_index"] = std::to_string(
        std::clamp(effect.plan.state.order() - RenderState().order(), -kMaxZIndex, kMaxZIndex));
    Files files{{effect.name + ".gdshader", writeShader(effect, blanks)},
                {effect.name + ".tres", writeMaterial(effect, blanks)},
                {effect.name + ".gd", writeScript(effect, blanks)},
                {effect.name + ".tscn", fillTemplate("godot/effect.tscn", blanks)},
                {effect.name + "_demo.tscn", fillTemplate("godot/demo.tscn", blanks)},
                {"project.godot", fillTemplate("godot/project.godot", blanks)}};
    for (const ImageInput& image : effect.images)
        files.push_back({image.file + ".import", fillTemplate("godot/png.import", {})});
    return files;
}

}  // namespace zoetrope::engines
