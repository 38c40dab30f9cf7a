// Owners of OpenGL objects. Only these create and delete them. All need a current context.
#pragma once

#include <glm/vec2.hpp>

#include <utility>

#include "core/rect.h"

namespace zoetrope::gl {

enum class Kind {
    Texture,
    Sampler,
    Buffer,
    VertexArray,
    Framebuffer,
    Program,
    VertexShader,
    FragmentShader
};

[[nodiscard]] unsigned create(Kind kind);
void destroy(Kind kind, unsigned name);
// How many objects exist, in all contexts: it stays level where nothing leaks.
[[nodiscard]] int liveObjects();

template <Kind kKind>
class Object {
public:
    Object() : name_(create(kKind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() {
        if (name_) destroy(kKind, name_);
    }
    [[nodiscard]] unsigned name() const { return name_; }

private:
    unsigned name_;
};

// Four channels of 8, 16 or 32 bits. BGRA is only the order in memory: shaders read RGBA.
enum class Format { Bytes, BgraBytes, Shorts, Floats };

class Texture {
public:
    // Without `pixels` its contents are undefined. As it is, it samples its first level, nearest.
    Texture(glm::ivec2 sizePx, Format format, const void* pixels = nullptr, int levels = 1);

    // `pixels` has rows that are `rowPx` apart.
    void write(int level, const RectPx& rect, const void* pixels, int rowPx);
    void setSmooth(bool smooth);
    [[nodiscard]] unsigned name() const { return object_.name(); }
    [[nodiscard]] glm::ivec2 sizePx() const { return sizePx_; }

private:
    Object<Kind::Texture> object_;
    glm::ivec2 sizePx_;
    Format format_;
};

// A texture to draw into.
class Target {
public:
    Target(glm::ivec2 sizePx, Format format);

    // Sets the viewport to all of it, too.
    void bind() const;
    [[nodiscard]] Texture& texture() { return texture_; }
    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] unsigned name() const { return framebuffer_.name(); }

private:
    Texture texture_;
    Object<Kind::Framebuffer> framebuffer_;
};

}  // namespace zoetrope::gl
