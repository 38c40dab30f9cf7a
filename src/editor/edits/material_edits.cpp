#include "editor/edits/material_edits.h"

#include <algorithm>

#include "core/text.h"
#include "formats/neighbours.h"

namespace zoetrope {
namespace {

constexpr std::string_view kSeparators = "_-. ";
constexpr std::string_view kColorEndings =
    "alb albedo base basecolor c col color colour d diff diffuse";
constexpr std::string_view kImageExtensions = ".png .webp .tga .bmp .jpg .jpeg .dds";
constexpr std::array<std::pair<const char*, std::string_view>, 5> kMapEndings{{
    {"normal_map", "n nm nor norm nrm normal normals normalmap"},
    {"specular_map", "s spec specular"},
    {"gloss_map", "g gloss glossiness smoothness"},
    {"emission_map", "e em emit emission emissive glow"},
    {"motion_map", "mv motion motionvectors flow"},
}};

// "Hero_N.png" gives "hero" and "n".
std::pair<std::string, std::string> splitEnding(const Path& file) {
    const std::string stem = lowerCase(file.stem().string());
    const size_t cut = stem.find_last_of(kSeparators);
    if (cut == std::string::npos) return {stem, ""};
    return {stem.substr(0, cut), stem.substr(cut + 1)};
}

// Beside a file, so that what it includes is still found.
std::string freeTemplateName(const Document& document, const Path& original) {
    const Path folder = isBuiltin(original) ? Path() : original.parent_path();
    for (int number = 2;; ++number) {
        const Path name = folder / fmt::format("{} {}{}", original.stem().string(), number,
                                               folder.empty() ? "" : original.extension().string());
        if (!document.templates.contains(name.string()) && !fileExists(name)) return name.string();
    }
}

}  // namespace

void setValue(Values& values, const Parameter& parameter, Value value) {
    if (value == parameter.defaultGiven(values)) {
        values.erase(parameter.name);
    } else {
        values[parameter.name] = std::move(value);
    }
}

void applyMotionFit(Instance& instance, const Template& material, const FitMotion::Product& fit) {
    for (const auto& [name, number] : {std::pair("motion_strength", fit.strength),
                                       {"motion_flip_green", float(fit.flipGreen)}}) {
        const Parameter& parameter = *findParameter(material.parameters, name);
        setValue(instance.values, parameter, Value::of(parameter.type, {number, 0, 0, 0}));
    }
}

int layersUsing(const Document& document, int instanceId) {
    return int(std::ranges::count(document.layers, instanceId, &Layer::instanceId));
}

void removeIfUnused(Document& document, int instanceId) {
    if (layersUsing(document, instanceId) > 0) return;
    std::erase_if(document.instances, [&](const Instance& it) { return it.id == instanceId; });
}

void shareInstance(Document& document, int layerId, int instanceId) {
    removeIfUnused(document, std::exchange(document.findLayer(layerId)->instanceId, instanceId));
}

void makeInstanceUnique(Document& document, int layerId) {
    const Layer& layer = *document.findLayer(layerId);
    Instance copy = *document.findInstance(layer.instanceId);
    copy.id = document.freeId();
    copy.name = copy.name == layer.name ? layer.name + " 2" : layer.name;
    if (const auto own = document.templates.find(copy.templateName);
        own != document.templates.end()) {
        copy.templateName = freeTemplateName(document, own->first);
        document.templates[copy.templateName] = own->second;
    }
    document.instances.push_back(std::move(copy));
    shareInstance(document, layerId, document.instances.back().id);
}

std::string claimTemplate(Document& document, int instanceId) {
    std::string& name = document.findInstance(instanceId)->templateName;
    const bool isShared = std::ranges::count(document.instances, name, &Instance::templateName) > 1;
    if (isShared && !document.templates.contains(name)) name = freeTemplateName(document, name);
    return name;
}

Values findMapsBeside(const Sheet& sheet) {
    Values maps;
    // One image, with or without a descriptor: frames from many files have no one name.
    if (sheet.pages.size() != 1 || sheet.files.size() > 2) return maps;
    for (const Path& source : sheet.files) {
        const std::string stem = lowerCase(source.stem().string());
        const auto [base, colorEnding] = splitEnding(source);
        std::vector<Path> files = filesIn(source.parent_path());
        std::ranges::sort(files);
        for (const Path& file : files) {
            const auto [owner, ending] = splitEnding(file);
            const bool belongs =
                owner == stem || (owner == base && isAmong(colorEnding, kColorEndings));
            const bool isPicture =
                isAmong(extensionOf(file), kImageExtensions) ||
                (sheet.files.size() == 1 && extensionOf(file) == extensionOf(source));
            if (!belongs || !isPicture) continue;
            for (const auto& [parameter, endings] : kMapEndings) {
                if (isAmong(ending, endings)) maps.emplace(parameter, Value::ofImage(file));
            }
        }
    }
    return maps;
}

std::vector<std::string> adoptMaps(Values& values, const std::vector<Parameter>& parameters,
                                   const Values& maps) {
    std::vector<std::string> adopted;
    for (const auto& [name, map] : maps) {
        const Parameter* parameter = findParameter(parameters, name);
        if (parameter && parameter->accepts(map) && values.emplace(name, map).second)
            adopted.push_back(map.image.filename().string());
    }
    return adopted;
}

}  // namespace zoetrope
