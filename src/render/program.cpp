#include "render/program.h"

#include <glad/gl.h>

#include <algorithm>
#include <stdexcept>

namespace zoetrope {
namespace {

constexpr size_t kMostKept = 96;
constexpr GLsizei kLogBytes = 8192;

Result<void> compileStage(GLuint shader, const StageSource& source) {
    const char* text = source.text.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) return {};
    char log[kLogBytes] = {};
    glGetShaderInfoLog(shader, kLogBytes, nullptr, log);
    return fail(source.explain(log));
}

}  // namespace

Result<Program> Program::compile(const ProgramSource& source) {
    const gl::Object<gl::Kind::VertexShader> vertex;
    const gl::Object<gl::Kind::FragmentShader> fragment;
    TRY(compileStage(fragment.name(), source.fragment));
    TRY(compileStage(vertex.name(), source.vertex));

    Program program;
    const GLuint name = program.object_.name();
    glAttachShader(name, vertex.name());
    glAttachShader(name, fragment.name());
    glLinkProgram(name);
    GLint linked = 0;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[kLogBytes] = {};
        glGetProgramInfoLog(name, kLogBytes, nullptr, log);
        return fail("the material does not link: {}", source.fragment.explain(log).message);
    }
    program.listUniforms();
    return program;
}

void Program::listUniforms() {
    use();
    GLint count = 0;
    glGetProgramiv(object_.name(), GL_ACTIVE_UNIFORMS, &count);
    // Unit 0 is left for uploads, which may come between two bindings.
    int nextUnit = 1;
    for (int index = 0; index < count; ++index) {
        char name[256] = {};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(object_.name(), index, sizeof name, nullptr, &size, &type, name);
        const Uniform uniform{glGetUniformLocation(object_.name(), name), type,
                              type == GL_SAMPLER_2D ? nextUnit++ : 0};
        if (type == GL_SAMPLER_2D) glUniform1i(uniform.location, uniform.unit);
        uniforms_.emplace(name, uniform);
    }
}

void Program::use() const {
    glUseProgram(object_.name());
}

void Program::set(std::string_view uniform, const glm::vec4& value) const {
    if (const auto found = uniforms_.find(uniform); found != uniforms_.end()) {
        found->second.set(value);
    } else if (!isPipelineUniform(uniform)) {
        throw std::logic_error(fmt::format("{} is not declared", uniform));
    }
}

void Program::setAll(const std::map<std::string, glm::vec4, std::less<>>& values) const {
    for (const auto& [name, uniform] : uniforms_) {
        if (const auto found = values.find(name); found != values.end()) uniform.set(found->second);
    }
}

void Program::Uniform::set(const glm::vec4& value) const {
    switch (type) {
        case GL_FLOAT: glUniform1fv(location, 1, &value.x); break;
        case GL_FLOAT_VEC2: glUniform2fv(location, 1, &value.x); break;
        case GL_FLOAT_VEC3: glUniform3fv(location, 1, &value.x); break;
        case GL_FLOAT_VEC4: glUniform4fv(location, 1, &value.x); break;
        default: glUniform1i(location, int(value.x));
    }
}

void Program::setClock(std::string_view uniform, glm::vec2 clock) const {
    const auto found = uniforms_.find(uniform);
    if (found == uniforms_.end()) return;
    found->second.set({found->second.type == GL_FLOAT ? clock.y : clock.x, clock.y, 0, 0});
}

std::optional<int> Program::unitOf(std::string_view sampler) const {
    const auto found = uniforms_.find(sampler);
    if (found == uniforms_.end()) return {};
    return found->second.unit;
}

Result<ProgramPtr> ProgramCache::get(const TemplatePtr& material, const Variant& variant) {
    auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.material == material && entry.variant == variant;
    });
    if (found == entries_.end()) {
        const ProgramSource source = writeGlsl(link(*material, variant));
        std::string key = source.vertex.text + source.fragment.text;
        // A failure is tried again, since its message names the template's own lines.
        found = std::ranges::find_if(
            entries_, [&](const Entry& entry) { return entry.program && entry.source == key; });
        if (found == entries_.end()) {
            ++compiledCount_;
            auto program = Program::compile(source).map(
                [](Program&& it) { return std::make_shared<const Program>(std::move(it)); });
            found = entries_.insert(entries_.begin(),
                                    {material, variant, std::move(key), std::move(program)});
            if (entries_.size() > kMostKept) entries_.pop_back();
        }
        found->material = material;
        found->variant = variant;
    }
    entries_.splice(entries_.begin(), entries_, found);
    return found->program;
}

}  // namespace zoetrope
