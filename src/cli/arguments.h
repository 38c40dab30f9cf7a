// A command line, split into its parts but not yet understood.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "platform/files.h"

namespace zoetrope {

struct Arguments {
    std::string command;  // Empty for the window.
    std::vector<Path> files;
    // By name, dashes included. A flag's value is empty.
    std::map<std::string, std::vector<std::string>, std::less<>> options;

    [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
    // The last value given.
    [[nodiscard]] std::optional<std::string> text(std::string_view option) const {
        const auto found = options.find(option);
        if (found == options.end()) return {};
        return found->second.back();
    }
    // None where the option is absent; an error, naming it, where its value is out of range.
    [[nodiscard]] Result<std::optional<double>> number(std::string_view option, double min,
                                                       double max) const;
};

struct OptionHelp {
    std::string name;
    std::string value;  // What the help calls its value; empty for a flag.
    std::string help;
    bool required = false;
};

struct Command {
    std::string name;
    std::string help;
    std::string example;
    std::vector<OptionHelp> options;
    bool takesFile = true;  // And with it, every option that sets up a document.
    int (*run)(const Arguments&) = nullptr;
};

// The first of `commands` is the one without a name. Prints help, the version or what is wrong
// itself, and then gives the exit status instead.
[[nodiscard]] tl::expected<Arguments, int> parseArguments(int count, const char* const* words,
                                                          const std::vector<Command>& commands);

}  // namespace zoetrope
