// A LÖVE 11 module with its two shader stages, and a main.lua that shows it.
#include "engines/targets/targets.h"
#include "material/glsl_source.h"

namespace zoetrope::engines {
namespace {

// What LÖVE's own preamble defines.
constexpr std::string_view kReserved =
    "number Image ArrayImage CubeImage VolumeImage Texel MainTex VertexPosition VertexColor "
    "VertexTexCoord VaryingColor ConstantColor TransformMatrix ProjectionMatrix NormalMatrix "
    "VideoTexel";

std::string writeStage(const StageSource& source, Effect& effect) {
    ParseTree code = parseGlsl(source.text, {});
    // The last function is the one that LÖVE calls, by one of these names.
    code.functions.pop_back();
    avoidGlobals(
        code, "position effect gammaToLinear linearToGamma gammaCorrectColor unGammaCorrectColor");
    return toGlslEs(std::move(code), kReserved, effect.limits);
}

std::string luaString(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const bool plain = c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' ';
        quoted += plain ? std::string(1, c) : fmt::format("\\{:03}", int(c));
    }
    return quoted + '"';
}

void addValues(Blanks& blanks, const Effect& effect) {
    std::string& values = blanks["values"];
    for (const Input& input : effect.inputs) {
        const std::string value =
            rowsOf(input.type) > 1 ? "{" + input.numbers() + "}" : input.numbers();
        if (!input.help.empty()) values += fmt::format("-- {}\n", asComment(input.help));
        values += fmt::format("{} = {},\n", input.name, value);
    }
    std::string& clocks = blanks["clocks"];
    for (const ClockInput& clock : effect.clocks) {
        clocks += fmt::format("{} = {{rate = {}{}{}}},\n", clock.name, clock.rate,
                              clock.type == "vec2" ? fmt::format(", wrap = {}", clock.wrap) : "",
                              clock.rest ? fmt::format(", rest = {}", *clock.rest) : "");
    }
    std::string& images = blanks["images"];
    for (const ImageInput& image : effect.images)
        images += fmt::format("{} = \"{}\",\n", image.name, image.file);
    std::string& tables = blanks["tables"];
    for (const TableInput& table : effect.tables)
        tables += fillTemplate("love/table.lua",
                               {{"uniform", table.name}, {"texels", tableLines(table)}});
}

}  // namespace

Files writeLoveFolder(Effect& effect) {
    noteQueue(effect);
    noteMultiply(effect);
    effect.limits.emplace_back(
        "Colours are worked out as stored: with t.gammacorrect on, they come out lighter.");

    const Blend blend = effect.plan.state.blend;
    const std::string preamble =
        fillTemplate("love/preamble.glsl",
                     {{"defines", blend == Blend::Multiply ? "#define BLEND_MULTIPLY" : ""}});
    const ProgramSource source =
        writeGlsl(linkStages(effect), preamble, "shaders/targets/love/main");

    Blanks blanks = commonBlanks(effect);
    blanks["title"] = luaString(effect.title);
    blanks["blend"] = blend == Blend::Additive   ? "add"
                      : blend == Blend::Multiply ? "multiply"
                                                 : "alpha";
    addValues(blanks, effect);
    // The suffix keeps the module clear of main.lua, conf.lua and Lua's own modules.
    return {{effect.name + ".vert", writeStage(source.vertex, effect)},
            {effect.name + ".frag", writeStage(source.fragment, effect)},
            {effect.name + "_effect.lua", fillTemplate("love/effect.lua", blanks)},
            {"main.lua", fillTemplate("love/main.lua", blanks)}};
}

}  // namespace zoetrope::engines
