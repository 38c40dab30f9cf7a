// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.h"

#include <CLI/CLI.hpp>

#include "cli/commands.h"
#include "cli/document_options.h"
#include "core/text.h"

namespace zoetrope {
namespace {

void addOption(CLI::App& app, const OptionHelp& option, const std::string& group,
               Arguments& arguments) {
    const std::string name = option.name.substr(option.name.find("--"));
    if (option.value.empty()) {
        app.add_flag_callback(
               option.name, [&arguments, name] { arguments.options[name].emplace_back(); },
               option.help)
            ->group(group);
        return;
    }
    const auto take = [&arguments, name](const CLI::results_t& values) {
        arguments.options[name] = values;
        return true;
    };
    app.add_option(option.name, take, option.help)
        ->type_name(option.value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->required(option.required)
        ->group(group);
}

void describe(CLI::App& app, const Command& command, Arguments& arguments) {
    app.footer("Example:\n  " + command.example);
    app.get_formatter()->column_width(34);
    for (const OptionHelp& option : command.options) addOption(app, option, "Options", arguments);
    if (!command.takesFile) return;
    const auto take = [&arguments](const CLI::results_t& files) {
        arguments.files.assign(files.begin(), files.end());
        return true;
    };
    app.add_option("FILE", take,
                   "An image, atlas, animation, folder, several images or a .zoetrope document")
        ->type_name("")
        ->expected(1, -1)
        ->allow_extra_args()
        ->required(!command.name.empty());
    for (const auto& [group, option] : documentOptionHelp())
        addOption(app, option, group, arguments);
}

}  // namespace

Result<std::optional<double>> Arguments::number(std::string_view option, double min,
                                                double max) const {
    const auto given = text(option);
    if (!given) return std::nullopt;
    const auto value = parseNumber(*given);
    if (!value || *value < min || *value > max)
        return fail("{}: '{}' is not a number from {} to {}", option, *given, min, max);
    return value;
}

tl::expected<Arguments, int> parseArguments(int count, const char* const* words,
                                            const std::vector<Command>& commands) {
    // Only the first word can be a command, so that a file may be called "render".
    const auto named = std::ranges::find(commands.begin() + 1, commands.end(),
                                         count > 1 ? words[1] : "", &Command::name);
    const bool hasName = named != commands.end();
    const Command& command = hasName ? *named : commands.front();

    std::string description = command.help + "\n";
    for (size_t i = 1; i < commands.size() && !hasName; ++i) {
        description += fmt::format("{}  zoetrope {:<15}{}\n",
                                   i == 1 ? "\nCommands, each with its own --help:\n" : "",
                                   commands[i].name, commands[i].help);
    }
    Arguments arguments{.command = command.name};
    CLI::App app(description, hasName ? "zoetrope " + command.name : "zoetrope");
    app.set_version_flag("--version", "zoetrope " ZOETROPE_VERSION);
    describe(app, command, arguments);
    try {
        app.parse(count - hasName, words + hasName);
    } catch (const CLI::Success& request) {
        return tl::unexpected(app.exit(request));
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(report(
            {fmt::format("{}; see {} --help", error.what(), app.get_name())}, kWrongCommandLine));
    }
    return arguments;
}

}  // namespace zoetrope
