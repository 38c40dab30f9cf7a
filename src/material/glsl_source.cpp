#include "material/glsl_source.h"

#include <algorithm>
#include <cstdio>

#include "core/embedded.h"
#include "core/text.h"
#include "material/macros.h"

namespace zoetrope {
namespace {

// `main` is an embedded file with the places for the varyings marked {0} and {1}.
StageSource writeStage(const LinkedStage& stage, std::string_view preamble, std::string_view main,
                       const std::string& varyings, const std::string& copies) {
    StageSource source{std::string(preamble) + "\n"};
    for (const LinkedUniform& uniform : stage.uniforms) {
        // A backslash would join the next line to the comment.
        std::string help = uniform.help;
        std::erase_if(help, [](char c) { return c == '\\' || c == '\r' || c == '\n'; });
        if (!help.empty()) source.text += fmt::format("// {}\n", help);
        source.text += fmt::format("uniform {} {};\n", uniform.type, uniform.name);
    }
    int line = int(std::ranges::count(source.text, '\n')) + 1;
    for (const Declaration* declaration : stage.declarations) {
        source.origins.push_back({line + 1, declaration->file, declaration->line});
        source.text += "\n" + withLinesJoined(declaration->text);
        line += int(std::ranges::count(declaration->text, '\n')) + 2;
    }
    source.text += "\n" + fmt::format(fmt::runtime(embeddedFile(main).value()), varyings, copies);
    return source;
}

}  // namespace

Error StageSource::explain(std::string_view compilerLog) const {
    std::vector<Error::Place> explained;
    for (const std::string_view entry : split(trim(compilerLog), '\n')) {
        const std::string text(trim(entry));
        int line = 0;
        int end = 0;
        // As Mesa, NVIDIA, and the rest write a place.
        for (const char* form : {"0:%d(%*d): %n", "0(%d) : %n", "ERROR: 0:%d: %n"}) {
            if (end == 0) std::sscanf(text.c_str(), form, &line, &end);
        }
        const auto after = std::ranges::upper_bound(origins, line, {}, &Origin::firstLine);
        std::string_view cause = std::string_view(text).substr(end);
        if (cause.starts_with("warning")) continue;
        if (cause.starts_with("error: ")) cause.remove_prefix(7);
        if (end == 0 || after == origins.begin()) {
            explained.push_back({.cause = std::string(cause)});
        } else {
            const Origin& origin = *(after - 1);
            explained.push_back(
                {origin.file, origin.line + line - origin.firstLine, std::string(cause)});
        }
    }
    // Later errors mostly follow from the first.
    explained.resize(std::min<size_t>(explained.size(), 5));
    return Error::inSource(std::move(explained));
}

ProgramSource writeGlsl(const LinkedProgram& program, std::string_view preamble,
                        std::string_view mains) {
    std::string outputs;
    std::string inputs;
    std::string writes;
    std::string reads;
    for (const auto& [type, name, flat] : program.varyings) {
        outputs += fmt::format("{}out {} v_{};\n", flat ? "flat " : "", type, name);
        inputs += fmt::format("{}in {} v_{};\n", flat ? "flat " : "", type, name);
        writes += fmt::format("    v_{0} = v.{0};\n", name);
        reads += fmt::format("    v.{0} = v_{0};\n", name);
    }
    return {writeStage(program.vertex, preamble, fmt::format("{}.vert", mains), outputs, writes),
            writeStage(program.fragment, preamble, fmt::format("{}.frag", mains), inputs, reads)};
}

}  // namespace zoetrope
