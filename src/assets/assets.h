// What a document's files hold, read once. Copies share it all, so a worker can load into a copy
// while the window draws from the original.
#pragma once

#include "material/template.h"
#include "model/document.h"
#include "sheet/detect.h"

namespace zoetrope {

using SheetPtr = std::shared_ptr<const Sheet>;

struct CutSheet {
    SheetPtr sheet;  // Keyed, sliced, and with the user's clips.
    // For a still image whose grid was left to detection, now or earlier.
    std::shared_ptr<const Detection> detection;
};

// Failures are remembered too, until forget().
class Assets {
public:
    // As loadSheet() gives it.
    Result<SheetPtr> file(const std::vector<Path>& paths);
    // The file with a still image's grid found, which takes a pass over its pixels.
    Result<std::shared_ptr<const Detection>> detection(const std::vector<Path>& paths);
    Result<CutSheet> cut(const SheetSource& source);
    // The map in `file`, laid out like a sheet that has frames of its own.
    Result<SheetPtr> map(const Path& file, const std::vector<Path>& sheetFiles, Rgba standIn);
    // Looks among the document's own, then the built-in ones, then files of GLSL or graphs.
    Result<TemplatePtr> material(const std::string& name, const Document& document);

    // Whether resolving `document` would decode an image or go over a large one, and so belongs on
    // a worker.
    [[nodiscard]] bool needsLoading(const Document& document) const;
    // Every file behind what is held, or looked for in vain.
    [[nodiscard]] std::vector<Path> files() const;
    // Drops whatever came from `path`, so that it is read again.
    void forget(const Path& path);
    // Drops whatever has not been asked for since the last call.
    void prune();

private:
    template <typename Key, typename Held>
    struct Entry {
        Key key;
        Result<Held> held;
        std::vector<Path> files;
        bool asked = true;
    };
    using Paths = std::vector<Path>;
    using TemplateKey = std::pair<std::string, std::optional<OwnTemplate>>;

    Result<SheetPtr> keyed(const Paths& paths, std::optional<Rgba> key);
    void forEachList(auto&& visit);

    std::vector<Entry<Paths, SheetPtr>> files_;
    std::vector<Entry<Paths, std::shared_ptr<const Detection>>> detections_;
    std::vector<Entry<std::pair<Paths, Rgba>, SheetPtr>> keyed_;
    std::vector<Entry<std::tuple<Path, Paths, Rgba>, SheetPtr>> maps_;
    std::vector<Entry<SheetSource, SheetPtr>> cuts_;
    std::vector<Entry<TemplateKey, TemplatePtr>> templates_;
};

}  // namespace zoetrope
