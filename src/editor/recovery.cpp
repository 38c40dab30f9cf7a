#include "editor/recovery.h"

#include <set>

#include "model/document_file.h"
#include "platform/path_text.h"

namespace zoetrope {
namespace {

// The copy itself is replaced by rename, so it cannot carry the lock.
Path lockOf(Path file) {
    return file.replace_extension(".lock");
}

}  // namespace

std::optional<RecoveryCopy> RecoveryCopy::findAbandoned(const Path& folder) {
    std::set<Path, std::greater<>> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (entry.path().extension() == ".json") files.insert(entry.path());
    }
    for (const Path& file : files) {
        RecoveryCopy copy(folder);
        copy.file_ = file;
        copy.lock_ = FileLock::take(lockOf(file));
        if (copy.lock_ && copy.read()) return copy;
    }
    return {};
}

Result<void> RecoveryCopy::write(const UnsavedWork& work) {
    if (folder_.empty()) return {};
    if (!lock_) {
        std::error_code exists;
        std::filesystem::create_directories(folder_, exists);
        const auto time = std::chrono::system_clock::now().time_since_epoch().count();
        file_ = folder_ / fmt::format("{}.json", time);
        lock_ = FileLock::take(lockOf(file_));
    }
    const Json json = Json::Object{{"path", pathToText(work.path)},
                                   {"file_digest", work.fileDigest},
                                   {"document", documentToJson(work.document, {})}};
    return writeFile(file_, json.dump());
}

Result<UnsavedWork> RecoveryCopy::read() const {
    TRY_ASSIGN(const Json json, readTextFile(file_).and_then(Json::parse));
    TRY_ASSIGN(Document document, documentFromJson(json["document"], {}));
    const std::string path = json["path"].text().value_or("");
    return UnsavedWork{std::move(document), path.empty() ? Path() : pathFromText(path),
                       json["file_digest"].text().value_or("")};
}

void RecoveryCopy::discard() {
    if (file_.empty()) return;
    std::error_code gone;
    std::filesystem::remove(file_, gone);
    std::filesystem::remove(lockOf(file_), gone);
    *this = RecoveryCopy(folder_);
}

}  // namespace zoetrope
