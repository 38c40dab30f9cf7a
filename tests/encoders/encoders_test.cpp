// What all encoders promise about files. tests/export checks their contents with other decoders.
#include "encoders/encoders.h"

#include <algorithm>

#include "support/scratch.h"

namespace zoetrope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Animation greys(int count) {
    Animation animation{.name = "greys", .sizePx = {8, 6}};
    for (int i = 0; i <= count; ++i) animation.times.push_back(i * kSecond / 10);
    animation.draw = [](int frame) -> Result<Image> {
        Image image(glm::ivec2(8, 6));
        const auto grey = std::uint8_t(10 * frame);
        std::fill(image.pixels().begin(), image.pixels().end(), Rgba{grey, grey, grey, 255});
        return image;
    };
    return animation;
}

std::vector<Path> filesIn(const Path& folder) {
    std::vector<Path> files(std::filesystem::directory_iterator(folder), {});
    std::sort(files.begin(), files.end());
    return files;
}

Path nameFor(const Encoder& encoder, const Scratch& scratch) {
    return scratch.folder() / ("out" + std::string(encoder.ending));
}

TEST(Encoders, AreChosenByName) {
    for (const Encoder& encoder : encoders()) {
        EXPECT_EQ(must(encoderFor("a" + std::string(encoder.ending))), &encoder);
    }
    EXPECT_EQ(must(encoderFor("A.GIF"))->ending, ".gif");
    for (const char* sheet : {"100%.png", "%04d/a.png", "walk%20down.png"}) {
        EXPECT_EQ(must(encoderFor(sheet))->ending, ".png") << sheet;
    }
    EXPECT_THAT(errorOf(encoderFor("a.bmp")),
                testing::AllOf(HasSubstr("a.bmp"), HasSubstr(".gif")));
}

TEST(Encoders, NumberOnlyThePlaceholder) {
    const Encoder* numbered = must(encoderFor("%d.png"));
    EXPECT_THAT(numbered->files("d/%s{}%03d.png", 2),
                ElementsAre("d/%s{}000.png", "d/%s{}001.png"));
    EXPECT_EQ(numbered->files("%d.png", 11).back(), "10.png");
}

TEST(Encoders, WriteTheFilesThatTheyAnnounceWithRisingProgress) {
    for (const Encoder& encoder : encoders()) {
        const Scratch scratch;
        Animation animation = greys(5);
        std::vector<float> shares;
        animation.progress = [&](float share) -> Result<void> {
            shares.push_back(share);
            return {};
        };
        must(encoder.write(animation, nameFor(encoder, scratch)));
        EXPECT_THAT(filesIn(scratch.folder()), testing::UnorderedElementsAreArray(
                                                   encoder.files(nameFor(encoder, scratch), 5)));
        EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end())) << encoder.name;
        EXPECT_EQ(shares.back(), 1) << encoder.name;
    }
}

TEST(Encoders, LeaveTheEarlierFileWhenStoppedAtAnyPoint) {
    for (const Encoder& encoder : encoders()) {
        for (const float stopAt : {0.0f, 0.3f, 0.8f, 1.0f}) {
            const Scratch scratch;
            const Path earlier = encoder.files(nameFor(encoder, scratch), 1).front();
            must(writeFile(earlier, "earlier"));
            Animation animation = greys(12);
            animation.progress = [&](float share) -> Result<void> {
                if (share >= stopAt) return fail("stopped");
                return {};
            };
            EXPECT_EQ(errorOf(encoder.write(animation, nameFor(encoder, scratch))), "stopped");
            EXPECT_THAT(filesIn(scratch.folder()), ElementsAre(earlier));
            EXPECT_EQ(must(readFile(earlier)), "earlier");
        }
    }
}

}  // namespace
}  // namespace zoetrope
