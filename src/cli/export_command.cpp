// zoetrope export: an animation, frames, a sheet or a document.
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <future>

#include "cli/commands.h"
#include "export/export.h"
#include "export/loop_length.h"
#include "model/document_file.h"
#include "render/context.h"

namespace zoetrope {
namespace {

volatile std::sig_atomic_t stopSignal = 0;

// The export then stops at its next frame and removes its unfinished files.
void catchStopSignals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto earlier = std::signal(number, [](int caught) { stopSignal = caught; });
        if (earlier == SIG_IGN) std::signal(number, SIG_IGN);
    }
}

// Dying of the signal, not exiting, is what makes a shell's loop stop too.
void passOnStopSignal() {
    if (stopSignal == 0) return;
    std::signal(stopSignal, SIG_DFL);
    std::raise(stopSignal);
}

// Shows only on a terminal, and wipes itself away.
class ProgressBar {
public:
    ~ProgressBar() {
        if (percent_ >= 0) std::fputs("\r\x1b[K", stderr);
    }

    void show(float share) {
        constexpr int kWidth = 40;
        const int percent = int(share * 100);
        if (!onTerminal_ || percent == percent_) return;
        percent_ = percent;
        const std::string done(percent * kWidth / 100, '#');
        std::fputs(fmt::format("\rExporting [{:.<{}}] {:3}%", done, kWidth, percent).c_str(),
                   stderr);
    }

private:
    bool onTerminal_ = ::isatty(STDERR_FILENO) != 0;
    int percent_ = -1;
};

Result<ExportSettings> readSettings(const Arguments& arguments, const Path& output) {
    const auto encoder = encoderFor(output);
    if (!encoder) return fail("--output {} {}", encoder.error().message, kDocumentExtension);
    ExportSettings settings{.output = output, .force = arguments.has("--force")};
    TRY_ASSIGN(const auto seconds, arguments.number("--duration", 0.001, 1e6));
    if (seconds) settings.duration = fromSeconds(*seconds);
    TRY_ASSIGN(settings.rate, arguments.number("--rate", kMinExportRate, kMaxExportRate));
    TRY_ASSIGN(const auto plays, arguments.number("--repeat", 0, kMaxPlays));
    if (plays)
        settings.plays = int(*plays);
    else if ((*encoder)->holdsPlays &&
             isAmong(lowerCase(arguments.text("--play").value_or("")), "loop pingpong"))
        settings.plays = 0;
    return settings;
}

Result<Notices> exportScene(const Scene& scene, const ExportSettings& settings,
                            HeadlessContext& context) {
    TRY_ASSIGN(const ExportPlan plan, planExport(scene, settings));
    TRY(context.makeCurrent());
    catchStopSignals();
    ProgressBar bar;
    return exportAnimation(scene, plan, [&](float share) {
        bar.show(share);
        return stopSignal == 0;
    });
}

Result<void> exportDocument(const Job& job, const Path& output) {
    TRY(job.scene.checkNotASource(output));
    return saveDocument(job.document, output);
}

}  // namespace

int runExport(const Arguments& arguments) {
    const Path output = *arguments.text("--output");
    if (extensionOf(output) == kDocumentExtension) {
        for (const char* option : {"--duration", "--rate", "--repeat"}) {
            if (arguments.has(option))
                notice(
                    fmt::format("a document does not keep {}; give it when exporting one", option));
        }
        const auto job = openJob(arguments);
        return job ? report(exportDocument(*job, output)) : job.error();
    }
    auto settings = readSettings(arguments, output);
    if (!settings) return report(settings.error(), kWrongCommandLine);
    // Starting the graphics driver takes as long as decoding a large sheet.
    auto opening = std::async(std::launch::async, openJob, std::cref(arguments));
    const auto context = HeadlessContext::create();
    const auto job = opening.get();
    if (!job) return job.error();
    if (!context) return report(context.error());
    settings->start = job->time;
    if (const auto loop = loopLength(job->scene); !loop && !settings->duration) {
        return report(loop.error(), kWrongCommandLine);
    }

    const Result<Notices> notices = exportScene(job->scene, *settings, **context);
    const int status = notices ? kDone : report(*job, fail(notices.error()));
    passOnStopSignal();
    for (const std::string& message : notices.value_or(Notices{})) notice(message);
    return status;
}

}  // namespace zoetrope
