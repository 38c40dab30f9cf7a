// The list of commands, and the way into them.
#include <algorithm>
#include <cstdio>

#include "cli/commands.h"
#include "engines/shader_export.h"
#include "platform/system.h"

namespace zoetrope {
namespace {

std::vector<Command> commands() {
    const OptionHelp force{"--force", "",
                           "Also replaces files that were edited, or that no export wrote"};
    return {
        {.help = "Plays a sprite sheet in a window; without FILE, a built-in sample.",
         .example = "zoetrope hero.png --fps 10",
         .options = {{"--quit-after", "SECONDS", "Closes that long after the first picture"}},
         .run = runWindowCommand},
        {.name = "info",
         .help = "Says what a file holds: grid, frames, clips and problems.",
         .example = "zoetrope info hero.png --json",
         .options = {{"--json", "", "Prints it as JSON"}},
         .run = runInfo},
        {.name = "render",
         .help = "Draws one moment as a PNG.",
         .example = "zoetrope render hero.png --grid 8x4 --time 0.5 --scale 4 -o hero-still.png",
         .options = {{"-o,--output", "OUT.png", "The file to write", true}},
         .run = runRender},
        {.name = "export",
         .help = "Writes an animation, frames, a sheet or a document.",
         .example = "zoetrope export hero.png --clip row1 --scale 4 -o run.gif",
         .options = {{"-o,--output", "OUT",
                      ".gif, .apng, .webp, .mp4, .webm, %04d.png, .png or .zoetrope", true},
                     {"--duration", "SECONDS", "Default: one whole loop"},
                     {"--rate", "N", "Frames a second; default: the clip's own timing"},
                     {"--repeat", "N",
                      "How often a viewer plays it, 0 for ever; default: as the source says"},
                     force},
         .run = runExport},
        {.name = "export-shader",
         .help = "Writes a layer's material as a folder that an engine loads.",
         .example = "zoetrope export-shader hero.png --material lit --target godot -o hero",
         .options = {{"--target", shaderTargetNames(), "The engine or language", true},
                     {"-o,--output", "DIR", "The folder to write into", true},
                     {"--name", "NAME", "Names its files and classes; default: the layer's name"},
                     force},
         .run = runExportShader},
        {.name = "nodes",
         .help = "Lists the nodes that a material's graph can hold.",
         .example = "zoetrope nodes --json",
         .options = {{"--json", "", "Prints them as JSON, with their ports"}},
         .takesFile = false,
         .run = runNodes},
        {.name = "bench",
         .help = "Times frames in a window without panels.",
         .example = "zoetrope bench hero.png --scatter 10000 --size 1280x720 --count 100",
         .options = {{"--count", "N", "How many frames to draw", true},
                     {"-o,--output", "LAST.png", "Writes the last frame too"}},
         .run = runBench},
    };
}

int run(int count, const char* const* words) {
    const std::vector<Command> all = commands();
    const auto arguments = parseArguments(count, words, all);
    if (!arguments) return arguments.error();
    const int status = std::ranges::find(all, arguments->command, &Command::name)->run(*arguments);
    return std::fflush(stdout) == 0 ? status : report(Error{"cannot write to standard output"});
}

}  // namespace
}  // namespace zoetrope

int main(int count, char** words) {
    using namespace zoetrope;
    surviveFileSizeLimit();
    try {
        return run(count, words);
    } catch (const std::bad_alloc&) {
        return report(Error{"there is not enough memory"});
    } catch (const std::exception& error) {
        return report(Error{error.what()});
    }
}
