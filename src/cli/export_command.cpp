// zoetrope export: an animation, frames, a sheet or a document.
#include "cli/commands.h"
#include "document/document_file.h"

namespace zoetrope {

int runExport(const Arguments& arguments) {
    const Path output = *arguments.text("--output");
    if (extensionOf(output) != kDocumentExtension) {
        return report({fmt::format("--output: '{}' is not a kind of file that can be exported",
                                   output.string())},
                      kWrongCommandLine);
    }
    const auto job = openJob(arguments);
    return job ? report(saveDocument(job->document, output)) : job.error();
}

}  // namespace zoetrope
