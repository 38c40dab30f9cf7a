#include "engines/export_folder.h"

#include <algorithm>

#include "core/digest.h"

namespace zoetrope {
namespace {

// Hidden, so that engines do not import it.
constexpr const char* kRecordName = ".zoetrope-export.json";

// Version control may change a text's line ends, which is no edit.
std::string checksumOf(std::string bytes) {
    if (!bytes.starts_with("\x89PNG")) std::erase(bytes, '\r');
    return digestOf(bytes);
}

class ExportFolder {
public:
    enum class State { Absent, AsExported, EnginesOwn, Precious };

    ExportFolder(Path path, const ShaderExport& exported)
        : path_(std::move(path)),
          record_(readTextFile(path_ / kRecordName).and_then(Json::parse).value_or(Json())) {
        if (record_.isNull()) findExportOf020(exported);
    }

    [[nodiscard]] State stateOf(const ExportedFile& file) const {
        const Path path = path_ / file.name;
        if (!fileExists(path)) return State::Absent;
        const std::string now = checksumOf(readFile(path).value_or(""));
        const std::string wanted = checksumOf(file.bytes);
        const auto recorded = record_[file.name].text();
        if (now == wanted || now == recorded) return State::AsExported;
        // Unity and Godot rewrite these on import. With nothing new to put there, they can stay.
        if (isAmong(extensionOf(path), ".meta .import") && (recorded == wanted || oldestOf020_))
            return State::EnginesOwn;
        return oldestOf020_ && !changedAfter(path, *oldestOf020_) ? State::AsExported
                                                                  : State::Precious;
    }

    // Files of other exports in the same folder stay on it.
    [[nodiscard]] std::string recordWith(const ShaderExport& exported) const {
        std::map<std::string, Json> checksums(record_.members().begin(), record_.members().end());
        for (const ExportedFile& file : exported.files)
            checksums[file.name] = checksumOf(file.bytes);
        return Json(Json::Object(checksums.begin(), checksums.end())).dump();
    }

private:
    // 0.2.0 kept no record. Its README or page marks the folder, and an edit shows in a file's
    // date.
    void findExportOf020(const ShaderExport& exported) {
        const bool isMarked = std::ranges::any_of(exported.files, [&](const ExportedFile& file) {
            return isAmong(file.name, "README.md index.html") &&
                   readFile(path_ / file.name).value_or("").find("xported from Zoetrope") !=
                       std::string::npos;
        });
        for (const ExportedFile& file : exported.files) {
            const Path path = path_ / file.name;
            if (isMarked && fileExists(path) &&
                (!oldestOf020_ || changedAfter(*oldestOf020_, path)))
                oldestOf020_ = path;
        }
    }

    Path path_;
    Json record_;
    std::optional<Path> oldestOf020_;
};

}  // namespace

Result<Overwrites> planFolder(const ShaderExport& exported, const Scene& scene,
                              const Path& folder) {
    const ExportFolder existing(folder, exported);
    Overwrites overwrites;
    for (const ExportedFile& file : exported.files) {
        TRY(scene.checkNotASource(folder / file.name));
        const ExportFolder::State state = existing.stateOf(file);
        if (state == ExportFolder::State::AsExported)
            overwrites.harmless.push_back(folder / file.name);
        if (state == ExportFolder::State::Precious)
            overwrites.precious.push_back(folder / file.name);
    }
    return overwrites;
}

Result<void> writeFolder(const ShaderExport& exported, const Scene& scene, const Path& folder,
                         bool force) {
    TRY_ASSIGN(const Overwrites overwrites, planFolder(exported, scene, folder));
    TRY(overwrites.check(force));
    const ExportFolder existing(folder, exported);
    std::vector<PendingFile> written;
    const auto write = [&](const std::string& name, std::string_view bytes) -> Result<void> {
        TRY_ASSIGN(PendingFile pending, PendingFile::create(folder / name));
        TRY(pending.write(bytes));
        return written.emplace_back(std::move(pending)).close();
    };
    for (const ExportedFile& file : exported.files) {
        if (force || existing.stateOf(file) != ExportFolder::State::EnginesOwn)
            TRY(write(file.name, file.bytes));
    }
    TRY(write(kRecordName, existing.recordWith(exported)));
    for (PendingFile& pending : written) TRY(pending.commit());
    return {};
}

}  // namespace zoetrope
