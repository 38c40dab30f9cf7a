// What every target is written from: one layer's draw, with its images as files and its uniforms
// sorted into those that people set and those that time drives.
#pragma once

#include "engines/dialects/dialects.h"
#include "engines/shader_export.h"
#include "scene/draw_plan.h"

namespace zoetrope::engines {

// Exports keep the smaller copies of a sheet below it in one plain image.
constexpr std::string_view kStackedLevels = "shaders/targets/stacked_levels.glsl";

struct Input : LinkedUniform {
    glm::vec4 value{0};
    const Parameter* parameter = nullptr;  // Null where the layer decides the value.

    [[nodiscard]] bool isColor() const {
        return parameter && parameter->type == ParameterType::Color;
    }
    [[nodiscard]] std::string group() const;
    // Its slider's ends, widened to hold the value.
    [[nodiscard]] glm::vec2 range() const;
    // "0.5", "true" or "1.0, 0.0": as GLSL and the engines' scripts all write them.
    [[nodiscard]] std::string numbers() const;
};

struct ClockInput : LinkedUniform {
    double rate = 0;
    int wrap = 1;
    std::optional<double> rest;  // The count at which it stays once its first cycle is over.
    const Parameter* parameter = nullptr;
};

struct ImageInput : LinkedUniform {
    std::string file;
    std::string png;
};

struct TableInput : LinkedUniform {
    Table texels;
};

struct Effect {
    std::string title;  // The user's text: escape it.
    std::string name;   // Lower-case letters, digits and underscores, starting with a letter.
    DrawPlan plan;
    LinkedStage code;
    std::vector<Input> inputs;  // Parameters first, in their panel's order.
    std::vector<ClockInput> clocks;
    std::vector<ImageInput> images;
    std::vector<TableInput> tables;
    glm::vec2 canvasPx{1};
    // x, y, width and height of all that it can touch, from the canvas's centre.
    glm::vec4 boundsPx{0};
    glm::vec4 backdrop{0};  // What a demonstration shows it against.
    double startSeconds = 0;
    Limits limits;

    // The declarations of both stages, without the uniforms.
    [[nodiscard]] ParseTree read() const;
};

[[nodiscard]] Result<Effect> makeEffect(const Scene& scene, const SceneLayer& layer,
                                        const ShaderSettings& settings);

constexpr size_t kLongestFileName = 40;
// As Effect::name.
[[nodiscard]] std::string fileNameOf(std::string_view title);

// The uniform's name without its u_.
[[nodiscard]] std::string bareName(const LinkedUniform& uniform);

}  // namespace zoetrope::engines
