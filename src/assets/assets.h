// One cache of all that is read or computed for a document, keyed by the recipe that makes it.
// A recipe is a comparable struct with a type `Product` and `Result<Product> make(Loader&) const`.
#pragma once

#include <any>
#include <map>
#include <typeindex>
#include <vector>

#include "core/progress.h"
#include "platform/files.h"

namespace zoetrope {

// Those whose change may mend it.
[[nodiscard]] std::vector<Path> filesBlamedBy(const Error& error);

// Failures are kept too, until forget(). Copies share the products, so a worker can load into a
// copy while the window draws from the original.
class Assets {
public:
    template <typename Recipe>
    Result<typename Recipe::Product> get(const Recipe& recipe);

    // Every file behind what is held, or looked for in vain.
    [[nodiscard]] std::vector<Path> files() const;
    // Drops whatever came from `path`, and all that was made from that.
    void forget(const Path& path);
    // Drops whatever has not been asked for since the last call, and is not needed by what has.
    void prune();

private:
    friend class Loader;
    struct Entry {
        std::any recipe;
        std::any result;
        std::vector<Path> files;  // Those that it read itself.
        std::vector<std::shared_ptr<const Entry>> needs;

        [[nodiscard]] bool comesFrom(const Path& path) const;
    };
    struct Slot {
        std::shared_ptr<const Entry> entry;
        bool asked = true;
    };
    std::map<std::type_index, std::vector<Slot>> slots_;  // By the recipe's type.
};

// Makes what the cache lacks. Each recipe gets a loader of its own, which notes what it needs.
class Loader {
public:
    // The window's own thread takes QuickOnly, and hands over to a worker if that is interrupted.
    enum class Pace { Any, QuickOnly };
    explicit Loader(Assets& assets, Progress* progress = nullptr, Pace pace = Pace::Any)
        : assets_(assets), progress_(progress), pace_(pace) {}

    template <typename Recipe>
    Result<typename Recipe::Product> get(const Recipe& recipe) {
        using Made = Result<typename Recipe::Product>;
        if (const Assets::Entry* held = find(recipe)) return std::any_cast<Made>(held->result);
        Loader inner(assets_, progress_, pace_);
        Made made;
        try {
            made = recipe.make(inner);
        } catch (const std::bad_alloc&) {
            made = fail(inner.outOfMemory());
        }
        if (!made) inner.watch(filesBlamedBy(made.error()));
        keep(std::move(inner), recipe, made);
        return made;
    }

    // Makes nothing: gives an empty product unless it is there already.
    template <typename Recipe>
    typename Recipe::Product getIfHeld(const Recipe& recipe) {
        using Product = typename Recipe::Product;
        return find(recipe) ? get(recipe).value_or(Product()) : Product();
    }

    // For recipes. A change to one of these files has the product made again.
    void watch(const std::vector<Path>& files);
    // Before work that would hold up the window, and now and then during it. Where it fails, the
    // work is not wanted here and now, and nothing that waits for it is kept.
    [[nodiscard]] Result<void> proceed();
    void report(float shareDone);
    [[nodiscard]] bool interrupted() const { return interrupted_; }

private:
    template <typename Recipe>
    const Assets::Entry* find(const Recipe& recipe) {
        for (Assets::Slot& slot : assets_.slots_[typeid(Recipe)]) {
            if (*std::any_cast<Recipe>(&slot.entry->recipe) != recipe) continue;
            slot.asked = true;
            return made_.needs.emplace_back(slot.entry).get();
        }
        return nullptr;
    }
    void keep(Loader inner, std::any recipe, std::any result);
    [[nodiscard]] Error outOfMemory() const;

    Assets& assets_;
    Progress* progress_;
    Pace pace_;
    Assets::Entry made_;
    bool interrupted_ = false;
};

template <typename Recipe>
Result<typename Recipe::Product> Assets::get(const Recipe& recipe) {
    return Loader(*this).get(recipe);
}

}  // namespace zoetrope
