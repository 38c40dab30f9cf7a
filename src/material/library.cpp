#include "material/library.h"

#include <mutex>
#include <stdexcept>

#include "core/embedded.h"
#include "core/text.h"

namespace zoetrope {
namespace {

constexpr std::string_view kPipeline = "shaders/pipeline/";

}  // namespace

const Module& builtinModule(std::string_view name) {
    static std::mutex mutex;
    static std::map<std::string, Module, std::less<>> modules;
    const std::lock_guard lock(mutex);
    if (const auto found = modules.find(name); found != modules.end()) return found->second;
    auto module = parseModule(embeddedFile(name).value(), std::string(name), {});
    if (!module) throw std::logic_error(module.error().message);
    for (Declaration& it : module->declarations) it.inPipeline = name.starts_with(kPipeline);
    return modules.emplace(name, std::move(*module)).first->second;
}

const std::vector<const Module*>& pipelineModules() {
    static const auto kModules = [] {
        std::vector<const Module*> modules;
        for (const EmbeddedFile& file : embeddedFilesUnder(kPipeline)) {
            if (file.name.rfind('/') < kPipeline.size())
                modules.push_back(&builtinModule(file.name));
        }
        return modules;
    }();
    return kModules;
}

const Module* libraryModuleFor(std::string_view function) {
    static const auto kFiles = [] {
        std::map<std::string, std::string_view, std::less<>> files;
        for (const EmbeddedFile& file : embeddedFilesUnder("shaders/lib/")) {
            const std::string_view name = file.name.substr(file.name.rfind('/') + 1);
            files.emplace(camelCase(name.substr(0, name.rfind('.'))), file.name);
        }
        return files;
    }();
    const auto found = kFiles.find(function);
    return found == kFiles.end() ? nullptr : &builtinModule(found->second);
}

const std::vector<Parameter>& libraryParameters() {
    return builtinModule("shaders/pipeline/parameters.glsl").parameters;
}

const std::vector<Parameter>& crowdParameters() {
    static const auto kParameters = [] {
        auto parameters = builtinModule("shaders/pipeline/shape/crowd.glsl").parameters;
        for (Parameter& parameter : parameters) parameter.uniform = "u_crowd_" + parameter.name;
        return parameters;
    }();
    return kParameters;
}

}  // namespace zoetrope
