#include "assets/recipes.h"
#include "core/text.h"
#include "graph/compile.h"
#include "graph/graph_file.h"

namespace zoetrope {
namespace {

Result<TemplatePtr> buildTemplate(const std::string& name, const std::optional<OwnTemplate>& own) {
    const Path path = templatePath(name);
    const Path folder = path.parent_path();
    const auto fromGraph = [&](const Result<Json>& graph) -> Result<TemplatePtr> {
        auto glsl = graph ? graphToGlsl(*graph, folder) : fail(graph.error());
        if (!glsl) return failIn(name, glsl.error());
        return parseTemplate(std::move(*glsl), name, folder);
    };
    if (own) return own->graph ? fromGraph(*own->graph) : parseTemplate(own->glsl, name, folder);

    if (!isBuiltin(path) && !path.is_absolute()) {
        return fail("there is no material '{}'; give a file, or one of {}", name,
                    join(builtinTemplateNames(), ", "));
    }
    TRY_ASSIGN(std::string text, readTextFile(path));
    if (isGraphText(text)) return fromGraph(Json::parse(text));
    return parseTemplate(std::move(text), name, folder);
}

}  // namespace

BuildTemplate::BuildTemplate(std::string wanted, const Document& document)
    : name(std::move(wanted)) {
    if (document.templates.contains(name)) own = document.templates.at(name);
}

Result<TemplatePtr> BuildTemplate::make(Loader& loader) const {
    if (Path(name).is_absolute()) loader.watch({name});
    TRY_ASSIGN(TemplatePtr material, buildTemplate(name, own));
    loader.watch(material->module.includes);
    return material;
}

}  // namespace zoetrope
