#include "material/module.h"

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"

namespace zoetrope {
namespace {

constexpr size_t kMaxSourceBytes = 4 << 20;
constexpr size_t kMaxParameters = 1024;

class ModuleReader {
public:
    Module module;

    Result<void> read(std::string_view source, const std::string& name, const Path& folder) {
        bytesRead_ += source.size();
        if (bytesRead_ > kMaxSourceBytes) {
            return failAt(name, 1, "a material may hold {} MiB at most", kMaxSourceBytes >> 20);
        }
        TRY_ASSIGN(auto declarations, splitDeclarations(source, name));
        std::string group;
        for (Declaration& declaration : declarations) {
            const auto [word, rest] = splitWord(trim(declaration.code()));
            const auto above = std::string_view(declaration.text)
                                   .substr(0, declaration.text.size() - declaration.code().size());
            const int line = declaration.line + int(std::ranges::count(above, '\n'));
            const auto located = [&](const Error& error) {
                return failAt(name, line, "{}", error.message);
            };
            if (word == "#group") {
                group = rest;
            } else if (word == "#param") {
                if (auto added = addParameter(rest, group, folder); !added)
                    return located(added.error());
                module.parameters.back().file = name;
                module.parameters.back().line = line;
            } else if (word == "#include") {
                auto file = openInclude(rest, folder);
                if (!file) return located(file.error());
                if (file->empty()) continue;
                auto text = readTextFile(*file);
                if (!text) return located(text.error());
                open_.push_back(*file);
                TRY(read(*text, file->string(), file->parent_path()));
                open_.pop_back();
            } else if (word == "#shape") {
                if (wordsOf(rest) != std::vector<std::string_view>{"crowd"})
                    return located({"the only shape a material can ask for is crowd"});
                module.wantsCrowd = true;
            } else if (word != "#version") {
                module.declarations.push_back(std::move(declaration));
            }
        }
        return {};
    }

private:
    Result<void> addParameter(std::string_view text, const std::string& group, const Path& folder) {
        TRY_ASSIGN(Parameter parameter, parseParameter(text, folder));
        if (findParameter(module.parameters, parameter.name)) {
            return fail("'{}' is declared twice", parameter.name);
        }
        if (module.parameters.size() == kMaxParameters) {
            return fail("a material may have {} parameters at most", kMaxParameters);
        }
        parameter.group = group;
        module.parameters.push_back(std::move(parameter));
        return {};
    }

    // Gives an empty path for a file that is in already.
    Result<Path> openInclude(std::string_view quoted, const Path& folder) {
        const std::vector<std::string_view> parts = split(quoted, '"');
        if (parts.size() < 3) return fail("write the file's name in double quotes");
        Path file = absolutePath(parts[1], folder);
        if (std::ranges::count(open_, file))
            return fail("{} includes itself", file.filename().string());
        if (open_.size() == kMaxNesting)
            return fail("includes are nested over {} deep", kMaxNesting);
        if (std::ranges::count(module.includes, file)) return Path();
        module.includes.push_back(file);
        return file;
    }

    std::vector<Path> open_;
    size_t bytesRead_ = 0;
};

}  // namespace

bool Module::lists(std::string_view directive, std::string_view name) const {
    return std::ranges::any_of(declarations, [&](const Declaration& it) {
        return it.kind == Declaration::Kind::Directive && std::ranges::count(it.uses, name) > 0 &&
               it.uses.front() == directive;
    });
}

Result<Module> parseModule(std::string_view source, const std::string& name, const Path& folder) {
    ModuleReader reader;
    TRY(reader.read(source, name, folder));
    return std::move(reader.module);
}

}  // namespace zoetrope
