// A folder that lasts for one test, and assertions on Results.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <stdexcept>

#include "platform/files.h"

namespace zoetrope {

// The value, or a failed test that shows the error.
template <typename T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <typename T>
std::string errorOf(const Result<T>& result) {
    return result ? "(no error)" : result.error().message;
}

class Scratch {
public:
    Scratch() {
        std::string pattern = std::filesystem::temp_directory_path() / "zoetrope-test-XXXXXX";
        folder_ = ::mkdtemp(pattern.data());
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(folder_); }

    [[nodiscard]] const Path& folder() const { return folder_; }
    Path write(const Path& name, std::string_view bytes) const {
        must(writeFile(folder_ / name, bytes));
        return folder_ / name;
    }

private:
    Path folder_;
};

}  // namespace zoetrope
