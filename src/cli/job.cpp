// What the commands share: opening FILE with its options, and telling the user.
#include <algorithm>
#include <cstdio>

#include "cli/commands.h"
#include "cli/document_options.h"
#include "core/text.h"
#include "graph/compile.h"
#include "model/document_file.h"

namespace zoetrope {

void notice(std::string_view message) {
    std::fputs(fmt::format("zoetrope: {}\n", message).c_str(), stderr);
}

int report(const Error& error, int status) {
    notice(error.message);
    return status;
}

int report(const Result<void>& result) {
    return result ? kDone : report(result.error());
}

int report(const Job& job, const Result<void>& result) {
    if (result || result.error().kind != Error::Kind::Source) return report(result);
    const Error& error = result.error();
    for (const SceneLayer& layer : job.scene.layers) {
        const std::string& name = layer.instance.templateName;
        if (error.places.empty() || error.places.front().file != name) continue;
        const auto own = job.document.templates.find(name);
        const Path file = templatePath(name);
        const Json graph = own == job.document.templates.end()
                               ? readTextFile(file).and_then(Json::parse).value_or(Json())
                           : own->second.graph ? *own->second.graph
                                               : Json();
        return report(Error{blameNodes(error, name, graph, file.parent_path())});
    }
    return report(result);
}

tl::expected<Job, int> openJob(const Arguments& arguments) {
    const auto stop = [](const Error& error, int status) {
        return tl::unexpected(report(error, status));
    };
    auto document = openDocument(arguments.files, asksForGrid(arguments));
    if (!document) return stop(document.error(), kFailed);
    if (document->layers.empty())
        return stop({arguments.files.front().string() + ": the document has no layers"}, kFailed);

    Job job{.document = std::move(*document)};
    if (const auto applied = applyOptions(arguments, job.document, job.assets); !applied) {
        return stop(applied.error(), kWrongCommandLine);
    }
    job.layerId = *chosenLayer(arguments, job.document);
    job.time = fromSeconds(*parseNumber(arguments.text("--time").value_or("0")));
    job.scene = resolveScene(job.document, job.assets);
    if (report(job, job.scene.check()) != kDone) return tl::unexpected(kFailed);

    const SceneLayer& layer = *job.scene.findLayer(job.layerId);
    if (asksForGrid(arguments) && layer.sheet && !layer.sheet->grid) {
        notice(layer.settings.sheet.files.front().filename().string() +
               " has frames of its own, so the grid is not used");
    }
    // info lists them among its problems.
    if (arguments.command != "info") std::ranges::for_each(job.scene.notices(), notice);
    for (const std::string& name : strayValues(layer.material->parameters, layer.instance.values)) {
        notice(fmt::format("the material {} does not take the value '{}'", layer.material->name,
                           name));
    }
    return job;
}

}  // namespace zoetrope
