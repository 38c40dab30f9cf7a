// GIF and APNG store each frame as a patch on the one before; this makes whole frames of them.
#pragma once

#include "formats/pictures/pictures.h"

namespace zoetrope {

// What becomes of a patch's rectangle once its frame has been shown. Numbered as in APNG.
enum class Disposal { Keep, Clear, Restore };

struct Patch {
    bool blends = true;  // Or else replaces what is under it, transparency included.
    Disposal disposal = Disposal::Keep;
    Nanos duration = 0;
};

class PatchedAnimation {
public:
    explicit PatchedAnimation(glm::ivec2 sizePx) : canvas_(sizePx) {}

    void add(const Image& image, glm::ivec2 originPx, const Patch& patch);
    // A lone frame comes back as a still image, since it may well be a sheet.
    [[nodiscard]] Pictures finish(int plays);

private:
    Image canvas_;
    Pictures pictures_;
};

}  // namespace zoetrope
