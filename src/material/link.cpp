#include "material/link.h"

#include <algorithm>
#include <cassert>
#include <unordered_map>
#include <unordered_set>

#include "core/names.h"
#include "material/library.h"

namespace zoetrope {
namespace {

using Index = std::unordered_multimap<std::string_view, const Declaration*>;

void addTo(Index& index, const Module& module) {
    for (const Declaration& declaration : module.declarations) {
        for (const std::string& name : declaration.names) index.emplace(name, &declaration);
    }
}

class Linker {
public:
    Linker(const Template& material, const std::vector<const Module*>& modules)
        : material_(material) {
        addTo(own_, material.module);
        for (const Module* module : modules) {
            // A later module's function takes the place of an earlier one's.
            for (const Declaration& declaration : module->declarations) {
                for (const std::string& name : declaration.names) builtin_.erase(name);
            }
            addTo(builtin_, *module);
        }
        for (const auto* list :
             {&material.module.parameters, &libraryParameters(), &crowdParameters()}) {
            for (const Parameter& parameter : *list)
                parameters_.emplace(parameter.uniform, &parameter);
        }
    }

    LinkedStage run(const std::vector<std::string>& entries) {
        for (const std::string& entry : entries) visitBuiltin(entry + "(");
        // The material's own code keeps its order, since its #if lines depend on it.
        for (const Declaration& declaration : material_.module.declarations) {
            if (ownReached_.contains(&declaration)) before_.push_back(&declaration);
        }
        before_.insert(before_.end(), after_.begin(), after_.end());
        return {std::move(uniforms_), std::move(before_)};
    }

private:
    static std::string_view nameIn(std::string_view use) { return use.substr(0, use.find('(')); }

    // A local variable may share its name with a function, so only a call reaches one.
    static bool reaches(std::string_view use, const Declaration& declaration) {
        return declaration.kind != Declaration::Kind::Function || use.ends_with('(');
    }

    // Returns whether `use` needs the material's code to come before it.
    bool visitBuiltin(std::string_view use) {
        const std::string_view name = nameIn(use);
        if (use == "surface(" || use == "vertexOffset(") {
            visitOwn(name);
            return true;
        }
        if (const auto parameter = parameters_.extract(name)) {
            const Parameter& found = *parameter.mapped();
            uniforms_.push_back({std::string(glslTypeOf(found.type)), found.uniform, found.help});
        }
        if (use.ends_with('(') && !builtin_.contains(name)) {
            if (const Module* module = libraryModuleFor(name)) addTo(builtin_, *module);
        }
        const auto found = builtin_.find(name);
        if (found == builtin_.end() || !reaches(use, *found->second)) return false;
        const Declaration* declaration = found->second;
        if (const auto seen = needsMaterial_.find(declaration); seen != needsMaterial_.end()) {
            return seen->second;
        }

        needsMaterial_[declaration] = false;
        if (declaration->kind == Declaration::Kind::Uniform) {
            uniforms_.push_back({declaration->uses[1], std::string(name), declaration->comment()});
            return false;
        }
        bool needsMaterial = false;
        for (const std::string& inner : declaration->uses) needsMaterial |= visitBuiltin(inner);
        (needsMaterial ? after_ : before_).push_back(declaration);
        return needsMaterial_[declaration] = needsMaterial;
    }

    // With a list of its own, since a generated material can call thousands deep.
    void visitOwn(std::string_view entry) {
        std::vector<const Declaration*> waiting;
        const auto reach = [&](const Declaration* declaration) {
            if (ownReached_.insert(declaration).second) waiting.push_back(declaration);
        };
        const auto reachOwn = [&](std::string_view use) {
            const auto [first, last] = own_.equal_range(nameIn(use));
            for (auto it = first; it != last; ++it) {
                if (reaches(use, *it->second)) reach(it->second);
            }
            return first != last;
        };
        for (const Declaration& declaration : material_.module.declarations) {
            if (declaration.names.empty()) reach(&declaration);
        }
        reachOwn(std::string(entry) + "(");
        size_t next = 0;
        while (next < waiting.size()) {
            for (const std::string& use : waiting[next++]->uses) {
                if (!reachOwn(use)) visitBuiltin(use);
            }
        }
    }

    const Template& material_;
    Index own_;
    Index builtin_;
    std::unordered_map<std::string_view, const Parameter*> parameters_;  // Those not yet reached.
    std::unordered_set<const Declaration*> ownReached_;
    std::unordered_map<const Declaration*, bool> needsMaterial_;
    std::vector<LinkedUniform> uniforms_;
    std::vector<const Declaration*> before_;
    std::vector<const Declaration*> after_;
};

std::vector<Varying> vertexVaryings() {
    const Module& types = builtinModule("shaders/pipeline/types.glsl");
    const auto vertex = std::ranges::find_if(types.declarations, [](const Declaration& it) {
        return std::ranges::count(it.names, "Vertex");
    });
    std::vector<Varying> varyings;
    const std::vector<std::string_view> words = wordsOf(vertex->text);
    // After `struct Vertex {`, each field is TYPE NAME ;
    for (size_t at = 3; words[at] != "}"; at += 3) {
        const std::string name(words[at + 1]);
        assert(words[at + 2] == ";");
        if (name == "screen") continue;  // It leaves as the position.
        varyings.push_back({std::string(words[at]), name, types.lists("flat", name)});
    }
    return varyings;
}

std::vector<const Module*> modulesFor(const Template& material, const Variant& variant,
                                      std::string_view targetModule) {
    std::vector<const Module*> modules = pipelineModules();
    const auto choose = [&](std::string_view folder, std::string_view file) {
        modules.push_back(&builtinModule(fmt::format("shaders/pipeline/{}/{}.glsl", folder, file)));
    };
    choose("shape", variant.shape);
    choose("filter", variant.smooth ? "smooth" : "nearest");
    choose("frame_blend", nameOf(variant.frameBlend));
    choose("finish", nameOf(variant.finish));
    choose("offset", material.movesVertices ? "material" : "none");
    if (variant.direct) choose("direct", "stages");
    modules.push_back(&builtinModule(targetModule));
    return modules;
}

}  // namespace

bool LinkedProgram::uses(std::string_view uniform) const {
    return std::ranges::count(vertex.uniforms, uniform, &LinkedUniform::name) > 0 ||
           std::ranges::count(fragment.uniforms, uniform, &LinkedUniform::name) > 0;
}

LinkedProgram link(const Template& material, const Variant& variant,
                   std::string_view targetModule) {
    const std::vector<const Module*> modules = modulesFor(material, variant, targetModule);
    LinkedProgram program{Linker(material, modules).run({"shadeVertex"}),
                          Linker(material, modules).run({"shadeFragment"})};
    program.varyings = vertexVaryings();
    return program;
}

LinkedStage linkTogether(const Template& material, const Variant& variant,
                         std::string_view targetModule) {
    return Linker(material, modulesFor(material, variant, targetModule))
        .run({"shadeVertex", "shadeFragment"});
}

}  // namespace zoetrope
