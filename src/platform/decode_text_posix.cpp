#include <iconv.h>

#include <algorithm>

#include "platform/files.h"

namespace zoetrope {

Result<std::string> decodeText(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    iconv_t converter = iconv_open("UTF-8", wide ? "UTF-16" : "UTF-8");
    std::string text(bytes.size() * 3 / 2, '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    size_t inLeft = bytes.size();
    size_t outLeft = text.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    text.resize(text.size() - outLeft);
    if (inLeft > 0) {
        return fail("line {} is not UTF-8 text; save the file as UTF-8",
                    std::ranges::count(text, '\n') + 1);
    }
    return text;
}

}  // namespace zoetrope
