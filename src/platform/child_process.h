// Another program, fed through its standard input.
#pragma once

#include <cstdio>
#include <span>
#include <string>
#include <vector>

#include "core/result.h"

namespace zoetrope {

// Dropped before finish(), it ends the program. Errors hold the first thing that the program said.
class ChildProcess {
public:
    ChildProcess() = default;
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // The first argument is the program, which is looked for on PATH. No shell is involved.
    [[nodiscard]] Result<void> start(std::vector<std::string> arguments);
    [[nodiscard]] Result<void> write(std::span<const std::byte> bytes);
    // Closes its input and waits for it to succeed.
    [[nodiscard]] Result<void> finish();

private:
    std::string program_;
    int id_ = 0;
    int input_ = -1;
    std::FILE* messages_ = nullptr;  // A file, since a pipe that nobody reads would block it.
};

}  // namespace zoetrope
