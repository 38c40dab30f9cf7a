#include "assets/assets.h"

#include <algorithm>
#include <set>

namespace zoetrope {

std::vector<Path> filesBlamedBy(const Error& error) {
    std::vector<Path> files;
    for (const Error::Place& place : error.places) {
        if (Path(place.file).is_absolute()) files.emplace_back(place.file);
    }
    return files;
}

bool Assets::Entry::comesFrom(const Path& path) const {
    return std::ranges::count(files, path) > 0 ||
           std::ranges::any_of(needs, [&](const auto& need) { return need->comesFrom(path); });
}

std::vector<Path> Assets::files() const {
    std::set<Path> all;
    for (const auto& [type, slots] : slots_) {
        for (const Slot& slot : slots)
            all.insert(slot.entry->files.begin(), slot.entry->files.end());
    }
    std::erase_if(all, isBuiltin);
    return {all.begin(), all.end()};
}

void Assets::forget(const Path& path) {
    for (auto& [type, slots] : slots_)
        std::erase_if(slots, [&](const Slot& slot) { return slot.entry->comesFrom(path); });
}

void Assets::prune() {
    std::set<const Entry*> wanted;
    const auto want = [&](const auto& self, const Entry& entry) -> void {
        if (!wanted.insert(&entry).second) return;
        for (const auto& need : entry.needs) self(self, *need);
    };
    for (auto& [type, slots] : slots_) {
        for (Slot& slot : slots) {
            if (std::exchange(slot.asked, false)) want(want, *slot.entry);
        }
    }
    for (auto& [type, slots] : slots_)
        std::erase_if(slots, [&](const Slot& slot) { return !wanted.contains(slot.entry.get()); });
}

void Loader::watch(const std::vector<Path>& files) {
    made_.files.insert(made_.files.end(), files.begin(), files.end());
}

void Loader::report(float shareDone) {
    if (progress_) progress_->fraction = shareDone;
}

Result<void> Loader::proceed() {
    interrupted_ |= pace_ == Pace::QuickOnly || (progress_ && progress_->cancelled);
    if (interrupted_) return fail("it was stopped");
    return {};
}

void Loader::keep(Loader inner, std::any recipe, std::any result) {
    interrupted_ |= inner.interrupted_;
    if (inner.interrupted_) return;
    inner.made_.recipe = std::move(recipe);
    inner.made_.result = std::move(result);
    const auto entry = std::make_shared<const Assets::Entry>(std::move(inner.made_));
    assets_.slots_[entry->recipe.type()].push_back({entry});
    made_.needs.push_back(entry);
}

// A failure like any other, so that the window goes on and tries again when the file changes.
Error Loader::outOfMemory() const {
    const Assets::Entry* source = &made_;
    while (source->files.empty() && !source->needs.empty()) source = source->needs.front().get();
    return {(source->files.empty() ? "" : source->files.front().string() + ": ") +
            "there is not enough memory"};
}

}  // namespace zoetrope
