#include "material/template.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/line_ends.h"
#include "core/text.h"
#include "material/library.h"
#include "material/link.h"
#include "material/unfolded_size.h"

namespace zoetrope {
namespace {

constexpr std::string_view kFolder = "shaders/materials/";

bool declares(const Module& module, std::string_view name) {
    return std::ranges::any_of(module.declarations, [&](const Declaration& declaration) {
        return std::ranges::count(declaration.names, name) > 0;
    });
}

bool isPipelineUniform(std::string_view uniform) {
    return uniform == "u_canvasToClip" ||
           declares(builtinModule("shaders/pipeline/uniforms.glsl"), uniform);
}

bool isCommon(const Parameter& parameter) {
    return parameter.name == "tint" || parameter.name == "cutoff" ||
           parameter.name.starts_with("motion_");
}

Result<void> checkNames(const Template& material) {
    if (!declares(material.module, "surface")) {
        return fail("{}:1: a material needs the function void surface(Fragment f, inout Surface s)",
                    material.name);
    }
    for (const Parameter& parameter : material.module.parameters) {
        const Parameter* builtin = findParameter(libraryParameters(), parameter.name);
        const bool taken =
            (builtin && builtin->type != parameter.type) ||
            findParameter(crowdParameters(),
                          parameter.name.starts_with("crowd_") ? parameter.name.substr(6) : "") ||
            isPipelineUniform(parameter.uniform);
        if (!taken) continue;
        const std::string_view before =
            std::string_view(material.source)
                .substr(0, material.source.find(" " + parameter.name + " "));
        return fail("{}:{}: the name '{}' is taken by Zoetrope; choose another", material.name,
                    std::ranges::count(before, '\n') + 1, parameter.name);
    }
    for (const Declaration& declaration : material.module.declarations) {
        if (declaration.kind == Declaration::Kind::Uniform) {
            return fail("{}:{}: nothing would set this uniform; declare it with #param instead",
                        declaration.file, declaration.line);
        }
    }
    return {};
}

// Without comments and spaces, and with the words of macros.
std::vector<std::string_view> wordsOf(std::string_view source) {
    std::vector<std::string_view> words;
    for (const auto& [kind, text] : tokenize(source)) {
        if (kind == Token::Kind::Directive) {
            const std::vector<std::string_view> inner = wordsOf(text.substr(text.find('#') + 1));
            words.insert(words.end(), inner.begin(), inner.end());
        } else if (kind != Token::Kind::Comment && kind != Token::Kind::Space) {
            words.push_back(text);
        }
    }
    return words;
}

void noteWhatItReads(Template& material, const LinkedProgram& program) {
    constexpr std::string_view kPlainReads =
        "texture textureLod textureGrad textureOffset textureProj textureSize texelFetch "
        "texelFetchOffset readTexture textureSizePx";
    std::vector<std::string_view> sheets{"u_sheet"};
    for (const Parameter& parameter : material.parameters) {
        if (parameter.type == ParameterType::Map) sheets.push_back(parameter.uniform);
    }
    material.readsFrames = std::ranges::any_of(sheets, [&](auto it) { return program.uses(it); });
    for (const LinkedStage* stage : {&program.vertex, &program.fragment}) {
        for (const Declaration* declaration : stage->declarations) {
            if (declaration->file.starts_with("shaders/pipeline/")) continue;
            const std::vector<std::string_view> words = wordsOf(declaration->text);
            for (size_t at = 2; at < words.size(); ++at) {
                const bool isField = words[at - 1] == ".";
                material.readsPhase |= isField && isAmong(words[at], "phase blend");
                material.readsFrames |=
                    isField && isAmong(words[at], "phase blend frameIndex frame nextFrame motion");
                material.readsSheetDirectly |= isAmong(words[at - 2], kPlainReads) &&
                                               std::ranges::count(sheets, words[at]) > 0;
            }
        }
    }
}

}  // namespace

Result<TemplatePtr> parseTemplate(std::string source, std::string name, const Path& folder) {
    source = withLineFeeds(std::move(source));
    auto material = std::make_shared<Template>();
    TRY_ASSIGN(material->module, parseModule(source, name, folder));
    material->name = std::move(name);
    material->description = leadingComment(source);
    material->source = std::move(source);
    TRY(checkNames(*material));
    TRY(checkUnfoldedSize(material->module.declarations));
    material->isPlain = embeddedFile(fmt::format("{}sprite.glsl", kFolder)) == material->source;
    material->movesVertices = declares(material->module, "vertexOffset");

    material->parameters = material->module.parameters;
    const LinkedProgram program = link(*material, {});
    material->readsClock = program.uses("u_clock");
    noteWhatItReads(*material, program);
    for (const bool common : {false, true}) {
        for (const Parameter& parameter : libraryParameters()) {
            if (isCommon(parameter) != common ||
                findParameter(material->parameters, parameter.name))
                continue;
            if (common || program.uses(parameter.uniform))
                material->parameters.push_back(parameter);
        }
    }
    return material;
}

std::vector<std::string> builtinTemplateNames() {
    std::vector<std::string> names{"sprite", "lit"};
    for (const EmbeddedFile& file : embeddedFilesUnder(kFolder)) {
        std::string name = Path(file.name).stem().string();
        if (!std::ranges::count(names, name)) names.push_back(std::move(name));
    }
    return names;
}

Path templatePath(const std::string& nameOrPath) {
    const std::string builtin = fmt::format("{}{}.glsl", kFolder, nameOrPath);
    return embeddedFile(builtin) ? Path(std::string(kBuiltinRoot) + builtin) : Path(nameOrPath);
}

}  // namespace zoetrope
