// Errors as values: anything that a user can cause comes back as a Result.
#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace zoetrope {

// One sentence for the user: what failed, where, and what to do about it.
struct Error {
    std::string message;
    bool operator==(const Error&) const = default;
};

template <typename T>
using Result = tl::expected<T, Error>;

template <typename... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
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
