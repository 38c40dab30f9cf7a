// zoetrope [FILE]: the window.
#include "cli/commands.h"
#include "cli/document_options.h"
#include "core/text.h"
#include "model/document_file.h"
#include "platform/system.h"
#include "ui/run_window.h"

namespace zoetrope {

int runWindowCommand(const Arguments& arguments) {
    const auto quitAfter = arguments.number("--quit-after", 0, kMaxSeconds);
    if (!quitAfter) return report(quitAfter.error(), kWrongCommandLine);
    const std::vector<Path> files =
        arguments.files.empty() ? std::vector{firstSample()} : arguments.files;
    for (const Path& file : files) {
        if (!fileExists(file) && !std::filesystem::is_directory(file))
            return report(readFile(file).error());
    }
    WindowRequest request{.read = [&] { return readForOpening(files, stateFolder()); }};
    if (*quitAfter) request.quitAfter = fromSeconds(**quitAfter);

    // Options give the picture that `render` would, so remembered settings stay out of it.
    const bool hasOptions = arguments.options.size() > (*quitAfter ? 1 : 0);
    if (hasOptions) {
        auto document = openDocument(files, asksForGrid(arguments));
        if (!document) return report(document.error());
        Opened opened{.document = std::move(*document), .files = files};
        if (const auto applied = applyOptions(arguments, opened.document, opened.assets); !applied)
            return report(applied.error(), kWrongCommandLine);
        request.time = fromSeconds(*parseNumber(arguments.text("--time").value_or("0")));
        request.read = [opened] { return readFiles(opened); };
    }
    request.read = [read = request.read] {
        Result<Opened> opened = read();
        if (!opened) notice(opened.error().message);
        return opened;
    };
    return report(runWindow(request));
}

}  // namespace zoetrope
