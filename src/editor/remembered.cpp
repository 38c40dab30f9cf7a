#include "editor/remembered.h"

#include <algorithm>
#include <fstream>
#include <map>

#include "core/digest.h"
#include "editor/edits/sheet_edits.h"
#include "editor/kept_json.h"
#include "formats/neighbours.h"
#include "model/document_file.h"
#include "platform/path_text.h"

namespace zoetrope {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFingerprint = "fingerprint";

const Path& fileOf(const Document& document) {
    return document.layers.front().sheet.files.front();
}

Path recordNameOf(const Path& file) {
    return fmt::format("sheets/{:016x}.json", hash_value(file));
}

// Tells a sheet from others of its name, without reading all of a huge one.
std::string fingerprintOf(Path file) {
    constexpr size_t kReadBytes = 1 << 18;
    if (const std::vector<Path> frames = filesIn(file); !frames.empty())
        file = std::ranges::min(frames);
    std::string start(kReadBytes, '\0');
    start.resize(std::ifstream(file, std::ios::binary).read(start.data(), kReadBytes).gcount());
    std::error_code missing;
    return digestOf(fmt::format("{} {}", fs::file_size(file, missing), start));
}

void writeRecord(const Path& stateFolder, const Document& document) {
    const Path& file = fileOf(document);
    keep(stateFolder, recordNameOf(file),
         documentToJson(document, {}).add(kFingerprint, fingerprintOf(file)));
}

std::optional<Document> settingsIn(const Json& record) {
    auto document = documentFromJson(record, {});
    if (!document || document->layers.size() != 1) return {};
    return std::move(*document);
}

// Whether one folder on the way has another name, or the sheet's own folder was moved.
bool mayHaveMoved(const Path& from, const Path& to) {
    if (from.filename() != to.filename()) return false;
    const std::vector<Path> before(from.begin(), from.end());
    const std::vector<Path> after(to.begin(), to.end());
    int renamed = 0;
    for (size_t at = 0; at < before.size() && before.size() == after.size(); ++at)
        renamed += before[at] != after[at];
    return renamed == 1 || from.parent_path().filename() == to.parent_path().filename();
}

// The settings of a sheet that is no longer where it was: one with the same contents or, since art
// is also edited while the window is closed, the only one with clips that may have moved here.
std::optional<Document> findOrphan(const Path& stateFolder, const Path& file) {
    const std::string fingerprint = fingerprintOf(file);
    const std::string name = "/" + file.filename().string();
    // Each move leaves a record behind, as a drive may only be unplugged. The newest one counts.
    std::multimap<fs::file_time_type, Path, std::greater<>> records;
    std::error_code unknown;
    for (const Path& recordFile : filesIn(stateFolder / "sheets"))
        records.emplace(fs::last_write_time(recordFile, unknown), recordFile);
    std::map<std::string, Document> namesakes;  // By fingerprint.
    for (const auto& [written, recordFile] : records) {
        const std::string text = readFile(recordFile).value_or("");
        const bool sameArt = text.find(fingerprint) != std::string::npos;
        if (!sameArt && text.find(name) == std::string::npos) continue;
        const Json record = Json::parse(text).value_or(Json());
        auto settings = settingsIn(record);
        if (!settings || fs::exists(fileOf(*settings), unknown)) continue;
        if (sameArt) return settings;
        if (!settings->layers[0].sheet.clips.empty() && mayHaveMoved(fileOf(*settings), file))
            namesakes.try_emplace(record[kFingerprint].text().value_or(""), std::move(*settings));
    }
    return namesakes.size() == 1 ? std::optional(namesakes.begin()->second) : std::nullopt;
}

// Members that changed from `before` to `after` are taken from there, and the rest from `stored`.
Json merged(const Json& before, const Json& after, const Json& stored) {
    if (after == before) return stored;
    if (stored == before) return after;
    const bool isOneOfEach =
        before.items().size() == 1 && after.items().size() == 1 && stored.items().size() == 1;
    if (isOneOfEach)
        return Json::Array{merged(before.items()[0], after.items()[0], stored.items()[0])};
    if (!after.isObject() || !stored.isObject()) return after;
    Json result = Json::Object();
    const auto add = [&](const std::string& key) {
        // The members of these two mean something only together.
        const bool isWhole = (key == "grid" || key == "playback") && after[key] != before[key];
        Json value = isWhole ? after[key] : merged(before[key], after[key], stored[key]);
        if (!value.isNull() && result[key].isNull()) result.add(key, std::move(value));
    };
    for (const auto& [key, value] : after.members()) add(key);
    for (const auto& [key, value] : stored.members()) add(key);
    return result;
}

// Keeps the stored clips that this window never had. One whose name it has used since gets another.
std::vector<ClipEdit> mergedClips(const std::vector<ClipEdit>& before, std::vector<ClipEdit> after,
                                  const std::vector<ClipEdit>& stored) {
    std::erase_if(after, [&](const ClipEdit& edit) {
        return std::ranges::count(before, edit) > 0 && std::ranges::count(stored, edit) == 0;
    });
    for (ClipEdit edit : stored) {
        const auto replacesTheSame = [&](const ClipEdit& it) {
            return it == edit || (!edit.replaces.empty() && it.replaces == edit.replaces);
        };
        if (std::ranges::count(before, edit) > 0 || std::ranges::any_of(after, replacesTheSame))
            continue;
        const auto isTaken = [&](const ClipEdit& it) { return it.clip.name == edit.clip.name; };
        while (std::ranges::any_of(after, isTaken)) edit.clip.name += " 2";
        after.push_back(std::move(edit));
    }
    return after;
}

// A sheet opens playing.
Document forNextTime(Document document) {
    document.layers.front().playback.heldFrame.reset();
    document.layers.front().visible = true;
    return document;
}

}  // namespace

bool sameContents(const Document& a, const Document& b) {
    return a.templates == b.templates &&
           std::ranges::equal(a.layers, b.layers, [](const Layer& one, const Layer& other) {
               return one.sheet.files == other.sheet.files && one.shape.path == other.shape.path;
           });
}

std::optional<Document> recallSettings(const Path& stateFolder, const Document& fresh) {
    const Path& file = fileOf(fresh);
    if (stateFolder.empty() || isBuiltin(file)) return {};
    const Json record = readKept(stateFolder, recordNameOf(file));
    std::optional<Document> settings =
        record.isNull() ? findOrphan(stateFolder, file) : settingsIn(record);
    if (!settings) return {};
    if (const Path was = fileOf(*settings); was != file) relocate(*settings, was, file);
    if (settings->layers[0].sheet.files != fresh.layers[0].sheet.files) return {};
    if (record[kFingerprint].text() != fingerprintOf(file)) writeRecord(stateFolder, *settings);
    return settings;
}

void rememberChanges(const Path& stateFolder, const Document& before, const Document& after) {
    const std::optional<Document> stored = recallSettings(stateFolder, after);
    if (forNextTime(before) == forNextTime(after)) return;
    if (!stored) return writeRecord(stateFolder, forNextTime(after));

    const auto json = [](const Document& it) { return documentToJson(forNextTime(it), {}); };
    Document next = settingsIn(merged(json(before), json(after), json(*stored))).value_or(after);
    const SheetSource& was = before.layers[0].sheet;
    const SheetSource& is = after.layers[0].sheet;
    SheetSource& sheet = next.layers[0].sheet;
    sheet.clips = mergedClips(was.clips, is.clips, stored->layers[0].sheet.clips);
    if (is.clips != was.clips) {
        // A clip counts the cells of the grid that it was made on.
        sheet.grid = is.grid;
        sheet.order = is.order;
    }
    writeRecord(stateFolder, forNextTime(next));
}

}  // namespace zoetrope
