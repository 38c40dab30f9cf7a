#include "material/template.h"

#include <algorithm>
#include <set>

#include "core/embedded.h"
#include "core/text.h"
#include "material/library.h"
#include "material/link.h"
#include "material/macros.h"
#include "material/unfolded_size.h"

namespace zoetrope {
namespace {

constexpr std::string_view kFolder = "shaders/materials/";

bool declares(const Module& module, std::string_view name) {
    return std::ranges::any_of(module.declarations, [&](const Declaration& declaration) {
        return std::ranges::count(declaration.names, name) > 0;
    });
}

bool isCommon(const Parameter& parameter) {
    return builtinModule("shaders/pipeline/parameters.glsl").lists("common", parameter.name);
}

Result<void> checkNames(const Template& material) {
    if (!declares(material.module, "surface")) {
        return failAt(material.name, 1,
                      "a material needs the function void surface(Fragment f, inout Surface s)");
    }
    for (const Parameter& parameter : material.module.parameters) {
        const Parameter* builtin = findParameter(libraryParameters(), parameter.name);
        const bool taken =
            (builtin && builtin->type != parameter.type) ||
            std::ranges::count(crowdParameters(), parameter.uniform, &Parameter::uniform) > 0 ||
            isPipelineUniform(parameter.uniform);
        if (!taken) continue;
        return failAt(parameter.file, parameter.line,
                      "the name '{}' is taken by Zoetrope; choose another", parameter.name);
    }
    for (const Declaration& declaration : material.module.declarations) {
        if (declaration.kind == Declaration::Kind::Uniform) {
            return failAt(declaration.file, declaration.line,
                          "nothing would set this uniform; declare it with #param instead");
        }
    }
    return {};
}

// With each directive cut into its words, since a macro's body can read what a function's can.
std::vector<std::string_view> wordsWithMacros(std::string_view source) {
    std::vector<std::string_view> words;
    for (const std::string_view word : wordsOf(source)) {
        const auto inner = word[0] == '#' ? wordsWithMacros(word.substr(1)) : std::vector{word};
        words.insert(words.end(), inner.begin(), inner.end());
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
            if (declaration->inPipeline) continue;
            const std::vector<std::string_view> words = wordsWithMacros(declaration->text);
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

// docs/materials.md: the parameter IMAGE_tiling is that image's tiling.
void markTilings(std::vector<Parameter>& parameters) {
    std::set<std::string> tilings{"sheet_tiling"};
    for (const Parameter& it : parameters) {
        if (isImage(it.type)) tilings.insert(it.name + "_tiling");
    }
    for (Parameter& it : parameters) it.isTiling = tilings.contains(it.name);
}

}  // namespace

bool Template::tilesMaps(const Values& values) const {
    return std::ranges::any_of(parameters, [&](const Parameter& it) {
        const glm::vec4 repeats = it.valueIn(values).numbers;
        return it.isTiling && (repeats.x != 1 || repeats.y != 1);
    });
}

Result<TemplatePtr> parseTemplate(std::string source, std::string name, const Path& folder) {
    source = withLineFeeds(std::move(source));
    auto material = std::make_shared<Template>();
    TRY_ASSIGN(material->module, parseModule(source, name, folder));
    material->name = std::move(name);
    material->description = leadingComment(source);
    material->source = std::move(source);
    TRY(checkNames(*material));
    TRY(checkUnfoldedSize(material->module.declarations));
    material->isPlain = wordsOf(withLinesJoined(material->source)) ==
                        wordsOf(*embeddedFile(fmt::format("{}sprite.glsl", kFolder)));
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
    markTilings(material->parameters);
    return material;
}

bool isPipelineUniform(std::string_view uniform) {
    return uniform == "u_canvasToClip" ||
           declares(builtinModule("shaders/pipeline/uniforms.glsl"), uniform);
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
