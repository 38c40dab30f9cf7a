#include <sys/resource.h>

#include <csignal>

#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

TEST(Text, ByteOrderMarksAreHonouredAndDropped) {
    EXPECT_EQ(must(decodeText("\xEF\xBB\xBF\xC3\xA9")), "é");
    EXPECT_EQ(must(decodeText("\xFF\xFE\xE9\0"s)), "é");
    EXPECT_EQ(must(decodeText("\xFE\xFF\0\xE9"s)), "é");
    EXPECT_THAT(errorOf(decodeText("a\n\xE9!")), HasSubstr("line 2"));
}

TEST(Files, AWriteThatFailsPartWayKeepsTheOldFile) {
    const Scratch scratch;
    const Path path = scratch.write("work.zoetrope", "earlier");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const auto written = writeFile(path, std::string(1000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);

    EXPECT_THAT(errorOf(written), HasSubstr("work.zoetrope"));
    EXPECT_EQ(must(readFile(path)), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}), 1);
}

TEST(Files, APathThatClimbsOutOfTheBuiltInFilesNamesNone) {
    EXPECT_FALSE(fileExists("builtin:/.."));
    EXPECT_THAT(errorOf(readFile("builtin:/../a")), HasSubstr("no such built-in file"));
}

TEST(Files, WritingThroughALinkKeepsTheLink) {
    const Scratch scratch;
    const Path real = scratch.write("real", "old");
    std::filesystem::create_symlink(real, scratch.folder() / "link");
    scratch.write("link", "new");
    EXPECT_EQ(must(readFile(real)), "new");
}

}  // namespace
}  // namespace zoetrope
