#include "formats/pictures/patches.h"

#include "formats/pictures/blend.h"

namespace zoetrope {

void PatchedAnimation::add(const Image& image, glm::ivec2 originPx, const Patch& patch) {
    Image& frame = pictures_.images.emplace_back(crop(canvas_, canvas_.bounds()));
    pictures_.durations.push_back(patch.duration);
    if (patch.blends) {
        blendImage(image, frame, originPx);
    } else {
        copyPixels(image, image.bounds(), frame, originPx);
    }
    if (patch.disposal == Disposal::Keep) {
        copyPixels(frame, {originPx, image.sizePx()}, canvas_, originPx);
    } else if (patch.disposal == Disposal::Clear) {
        copyPixels(Image(image.sizePx()), image.bounds(), canvas_, originPx);
    }
}

Pictures PatchedAnimation::finish(int plays) {
    if (pictures_.images.size() == 1) {
        pictures_.durations.clear();
    } else {
        pictures_.plays = plays;
    }
    return std::move(pictures_);
}

}  // namespace zoetrope
