#include "assets/assets.h"

#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct ReadText {
    using Product = std::string;
    Path file;
    int* timesMade;
    bool operator==(const ReadText&) const = default;

    Result<std::string> make(Loader& loader) const {
        TRY(loader.proceed());
        ++*timesMade;
        loader.watch({file});
        return readFile(file);
    }
};

struct Repeat {
    using Product = std::string;
    ReadText text;
    size_t times;
    bool operator==(const Repeat&) const = default;

    Result<std::string> make(Loader& loader) const {
        TRY_ASSIGN(const std::string once, loader.get(text));
        if (times > 100) throw std::bad_alloc();
        loader.report(0.5f);
        std::string all;
        for (size_t i = 0; i < times; ++i) all += once;
        return all;
    }
};

struct Cache : testing::Test {
    Scratch scratch;
    int reads = 0;
    ReadText text{scratch.write("a.txt", "ab"), &reads};
    Assets assets;
};

TEST_F(Cache, WhatTwoRecipesNeedIsMadeOnce) {
    EXPECT_EQ(must(assets.get(Repeat{text, 2})), "abab");
    EXPECT_EQ(must(Assets(assets).get(Repeat{text, 3})), "ababab");
    EXPECT_EQ(reads, 1);
    EXPECT_THAT(assets.files(), ElementsAre(text.file));
}

TEST_F(Cache, ForgettingAFileDropsAllThatWasMadeFromIt) {
    must(assets.get(Repeat{text, 2}));
    scratch.write("a.txt", "c");
    assets.forget(scratch.folder() / "another.txt");
    EXPECT_EQ(must(assets.get(Repeat{text, 2})), "abab");
    assets.forget(text.file);
    EXPECT_EQ(must(assets.get(Repeat{text, 2})), "cc");
}

TEST_F(Cache, PruningKeepsWhatAnAskedRecipeNeeds) {
    must(assets.get(Repeat{text, 2}));
    assets.prune();
    must(assets.get(Repeat{text, 2}));
    assets.prune();
    EXPECT_THAT(assets.files(), ElementsAre(text.file));
    assets.prune();
    EXPECT_THAT(assets.files(), ElementsAre());
}

TEST_F(Cache, WorkThatIsStoppedOrPutOffIsNotKeptAsAFailure) {
    Progress progress;
    progress.cancelled = true;
    for (Loader loader :
         {Loader(assets, &progress), Loader(assets, nullptr, Loader::Pace::QuickOnly)}) {
        EXPECT_FALSE(loader.get(Repeat{text, 2}));
        EXPECT_TRUE(loader.interrupted());
    }
    EXPECT_EQ(reads, 0);
    progress.cancelled = false;
    EXPECT_EQ(must(Loader(assets, &progress).get(Repeat{text, 2})), "abab");
    EXPECT_EQ(progress.fraction, 0.5f);
}

TEST_F(Cache, RunningOutOfMemoryNamesTheFile) {
    EXPECT_THAT(errorOf(assets.get(Repeat{text, 101})),
                HasSubstr("a.txt: there is not enough memory"));
}

}  // namespace
}  // namespace zoetrope
