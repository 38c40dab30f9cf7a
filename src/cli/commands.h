// The commands, and what they share. Each gives the process's exit status.
#pragma once

#include "cli/arguments.h"
#include "scene/scene.h"

namespace zoetrope {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kWrongCommandLine = 2;

int runWindowCommand(const Arguments& arguments);
int runBench(const Arguments& arguments);
int runInfo(const Arguments& arguments);
int runRender(const Arguments& arguments);
int runExport(const Arguments& arguments);
int runExportShader(const Arguments& arguments);
int runNodes(const Arguments& arguments);

// Prints the message on standard error, and gives `status` back.
int report(const Error& error, int status = kFailed);
int report(const Result<void>& result);
void notice(std::string_view message);

// FILE with the options laid over it.
struct Job {
    Document document;
    Assets assets;
    Scene scene;      // Free of problems.
    int layerId = 0;  // The one that options apply to.
    Nanos time = 0;
};

// Reports a failure itself, and gives the exit status for it.
[[nodiscard]] tl::expected<Job, int> openJob(const Arguments& arguments);
// As report(), with the places in a graph's generated GLSL given as its nodes.
int report(const Job& job, const Result<void>& result);

}  // namespace zoetrope
