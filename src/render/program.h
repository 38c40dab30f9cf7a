// Compiled shader programs, kept by their source so that nothing is compiled twice.
#pragma once

#include <list>

#include "material/glsl_source.h"
#include "render/gl.h"

namespace zoetrope {

class Program {
public:
    // Errors point at the file and line that the source came from.
    [[nodiscard]] static Result<Program> compile(const ProgramSource& source);

    void use() const;
    // Takes as many components as the uniform has. One that the compiler dropped is passed over,
    // and one that no shader declares asserts.
    void set(std::string_view uniform, const glm::vec4& value) const;
    void setAll(const std::map<std::string, glm::vec4, std::less<>>& values) const;
    // A float takes the clock's fraction, and a vec2 all of it.
    void setClock(std::string_view uniform, glm::vec2 clock) const;
    // The texture unit that a sampler reads, if the program has it.
    [[nodiscard]] std::optional<int> unitOf(std::string_view sampler) const;

private:
    struct Uniform {
        int location;
        unsigned type;
        int unit;
        void set(const glm::vec4& value) const;
    };
    void listUniforms();

    gl::Object<gl::Kind::Program> object_;
    std::map<std::string, Uniform, std::less<>> uniforms_;
};

using ProgramPtr = std::shared_ptr<const Program>;

class ProgramCache {
public:
    [[nodiscard]] Result<ProgramPtr> get(const TemplatePtr& material, const Variant& variant);
    [[nodiscard]] int compiledCount() const { return compiledCount_; }

private:
    struct Entry {
        TemplatePtr material;  // The last that gave this source, which saves writing it again.
        Variant variant;
        std::string source;
        Result<ProgramPtr> program;
    };
    std::list<Entry> entries_;  // The most recently used first.
    int compiledCount_ = 0;
};

}  // namespace zoetrope
