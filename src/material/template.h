// A material template: a GLSL surface function with declared parameters.
#pragma once

#include <memory>

#include "material/module.h"

namespace zoetrope {

struct Template {
    std::string name;  // What errors call it: a built-in's name, or a path.
    std::string description;
    std::string source;
    Module module;
    // Its own, then those of the library that it uses, then those that every material has.
    std::vector<Parameter> parameters;
    bool isPlain = false;        // It is `sprite` as shipped, comments and spaces aside.
    bool movesVertices = false;  // It has a vertexOffset function.
    bool readsClock = false;     // It calls elapsedSeconds, so its picture keeps changing.
    bool readsPhase = false;     // It changes within a frame, by Fragment's phase or blend.
    bool readsFrames = false;    // It reads the sheet, a map or the clip's progress at all.
    // It hands the sheet or a map to a plain texture read, which knows nothing of frames.
    bool readsSheetDirectly = false;

    // Whether an image repeats at a rate of its own, and so may shrink where the sheet does not.
    [[nodiscard]] bool tilesMaps(const Values& values) const;
};

using TemplatePtr = std::shared_ptr<const Template>;

// Finds what is wrong short of compiling it. Errors read "NAME:LINE: cause".
[[nodiscard]] Result<TemplatePtr> parseTemplate(std::string source, std::string name,
                                                const Path& folder = {});

// Whether every program may have it, whatever its material.
[[nodiscard]] bool isPipelineUniform(std::string_view uniform);

// The names of the files in shaders/materials, with "sprite" and "lit" first.
[[nodiscard]] std::vector<std::string> builtinTemplateNames();
// The file behind a built-in's name; anything else is a path already.
[[nodiscard]] Path templatePath(const std::string& nameOrPath);

}  // namespace zoetrope
