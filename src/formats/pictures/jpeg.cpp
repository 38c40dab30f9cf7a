// JPEG, read with libjpeg-turbo: stb_image 2.27 writes outside its tables on a damaged file.
#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <utility>
// After <cstdio>, which they need.
#include <jerror.h>
#include <jpeglib.h>

#include "core/limits.h"
#include "formats/pictures/exif.h"
#include "formats/pictures/pictures.h"

namespace zoetrope {
namespace {

constexpr int kExifMarker = JPEG_APP0 + 1;
constexpr int kProfileMarker = JPEG_APP0 + 2;
constexpr std::string_view kExifPrefix("Exif\0\0", 6);
// A file spends at least a bit on each 8x8 block.
constexpr std::int64_t kMostPixelsPerByte = 1024;

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = abandon;
        errors_.emit_message = judgeWarning;
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    Result<Pictures> read(std::string_view bytes) {
        TRY(readHeader(bytes));
        TRY(checkImageSize(jpeg_.image_width, jpeg_.image_height));
        const glm::ivec2 sizePx(jpeg_.image_width, jpeg_.image_height);
        if (std::int64_t{sizePx.x} * sizePx.y > kMostPixelsPerByte * std::ssize(bytes)) {
            return fail("the image is cut short");
        }
        const std::string exif = findExif();
        TRY_ASSIGN(const std::string profile, readProfile());
        Image image(sizePx);
        TRY(readPixels(image));
        Pictures pictures = stillPicture(turnUpright(std::move(image), exif));
        pictures.keepProfile(profile);
        return pictures;
    }

private:
    // libjpeg leaves a call that fails by longjmp, so `calls` must hold nothing with a destructor.
    Result<void> guarded(const auto& calls) {
        if (setjmp(failure_) == 0) {
            calls();
            return {};
        }
        if (jpeg_.input_scan_number > kMaxJpegScans) {
            return fail("the image is stored in more than {} scans", kMaxJpegScans);
        }
        std::array<char, JMSG_LENGTH_MAX> reason{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), reason.data());
        return fail("the image is damaged or cut short ({})", reason.data());
    }

    static JpegReader& readerOf(j_common_ptr jpeg) {
        return *static_cast<JpegReader*>(jpeg->client_data);
    }

    [[noreturn]] static void abandon(j_common_ptr jpeg) {
        std::longjmp(readerOf(jpeg).failure_, 1);
    }

    // libjpeg only warns where it makes pixels up. Its other warnings are about harmless habits of
    // writers, such as padding between segments.
    static void judgeWarning(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC) {
            abandon(jpeg);
        }
    }

    static void limitScans(j_common_ptr jpeg) {
        if (readerOf(jpeg).jpeg_.input_scan_number > kMaxJpegScans) abandon(jpeg);
    }

    Result<void> readHeader(std::string_view bytes) {
        return guarded([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()),
                         bytes.size());
            jpeg_save_markers(&jpeg_, kExifMarker, 0xFFFF);
            jpeg_save_markers(&jpeg_, kProfileMarker, 0xFFFF);
            jpeg_read_header(&jpeg_, TRUE);
        });
    }

    [[nodiscard]] std::string findExif() const {
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker; marker = marker->next) {
            const std::string_view segment(reinterpret_cast<const char*>(marker->data),
                                           marker->data_length);
            if (segment.starts_with(kExifPrefix)) {
                return std::string(segment.substr(kExifPrefix.size()));
            }
        }
        return {};
    }

    // Empty if there is none, or some of its segments are missing.
    Result<std::string> readProfile() {
        JOCTET* bytes = nullptr;
        unsigned size = 0;
        TRY(guarded([&] { jpeg_read_icc_profile(&jpeg_, &bytes, &size); }));
        const std::unique_ptr<JOCTET, void (*)(void*)> owner(bytes, std::free);
        return std::string(bytes, bytes + size);
    }

    Result<void> readPixels(Image& image) {
        const bool isInks = jpeg_.out_color_space == JCS_CMYK;
        if (!isInks) jpeg_.out_color_space = JCS_EXT_RGBA;
        TRY(guarded([&] {
            jpeg_start_decompress(&jpeg_);
            while (jpeg_.output_scanline < jpeg_.output_height) {
                auto* row = reinterpret_cast<JSAMPROW>(image.row(int(jpeg_.output_scanline)));
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
            jpeg_finish_decompress(&jpeg_);
        }));
        // Photoshop's convention, which every writer follows: 255 is no ink.
        if (isInks) std::ranges::transform(image.pixels(), image.row(0), overBlack);
        return {};
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{limitScans, 0, 0, 0, 0};
    std::jmp_buf failure_{};
};

}  // namespace

Result<Pictures> decodeJpeg(std::string_view bytes) {
    return JpegReader().read(bytes);
}

}  // namespace zoetrope
