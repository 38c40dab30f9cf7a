// Errors as values: anything that a user can cause comes back as a Result.
#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>
#include <vector>

namespace zoetrope {

struct Error {
    enum class Kind {
        Other,
        File,    // One is missing, unreadable or damaged. `places` runs from the outermost file in.
        Source,  // Mistakes in code. `places` has one for each line of `message`.
    };
    struct Place {
        std::string file;  // Empty where a compiler named none.
        int line = 0;
        std::string cause;

        [[nodiscard]] std::string text() const;  // "FILE:LINE: cause"
        bool operator==(const Place&) const = default;
    };

    // For the user: what failed, where, and what to do about it. Code goes by the other two.
    std::string message;
    Kind kind = Kind::Other;
    std::vector<Place> places;

    [[nodiscard]] static Error inSource(std::vector<Place> places);
    bool operator==(const Error&) const = default;
};

// Puts `text` before the message, and keeps the kind and the places.
[[nodiscard]] Error prefixed(std::string_view text, Error error);

template <typename T>
using Result = tl::expected<T, Error>;

template <typename... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

// "FILE: cause"
[[nodiscard]] tl::unexpected<Error> failIn(const std::string& file, Error cause);

// "FILE:LINE: cause"
template <typename... Args>
[[nodiscard]] tl::unexpected<Error> failAt(const std::string& file, int line,
                                           fmt::format_string<Args...> format, Args&&... args) {
    return fail(Error::inSource({{file, line, fmt::format(format, std::forward<Args>(args)...)}}));
}

}  // namespace zoetrope

// Returns the error of a failed Result to the caller.
#define TRY(expression)                                                                  \
    do {                                                                                 \
        if (auto&& tried = (expression); !tried) return ::zoetrope::fail(tried.error()); \
    } while (false)

// TRY_ASSIGN(auto image, decode(bytes)) unwraps a Result, or returns its error to the caller.
#define TRY_ASSIGN(target, expression) ZOETROPE_TRY_ON_LINE(target, expression, __LINE__)
#define ZOETROPE_TRY_ON_LINE(target, expression, line) ZOETROPE_TRY_AS(target, expression, line)
// NOLINTBEGIN(bugprone-macro-parentheses): the target may be a declaration.
#define ZOETROPE_TRY_AS(target, expression, line)                   \
    auto tried##line = (expression);                                \
    if (!tried##line) return ::zoetrope::fail(tried##line.error()); \
    target = std::move(*tried##line)
// NOLINTEND(bugprone-macro-parentheses)
