#include "sdl/font_list.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

#include "sdl/handles.hpp"

namespace coop {
namespace {

bool is_flagged(const FcPattern* font, const char* flag) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, flag, 0, &value) == FcResultMatch && value != FcFalse;
}

}  // namespace

FontList::FontList() {
    const Owned<FcPattern, FcPatternDestroy> wanted(FcNameParse(
        reinterpret_cast<const FcChar8*>("Comfortaa,DejaVu Sans,WenQuanYi Micro Hei,sans-serif:bold:scalable=true")));
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    // It owns each font's characters.
    const std::shared_ptr<FcFontSet> set =
        Owned<FcFontSet, FcFontSetDestroy>(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
    for (int n = 0; set && n < set->nfont; ++n) {
        const FcPattern* font = set->fonts[n];
        FcChar8* file = nullptr;
        FcCharSet* characters = nullptr;
        int index = 0;
        FcPatternGetString(font, FC_FILE, 0, &file);
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        const bool in_colour = is_flagged(font, FC_COLOR);
        const auto has = [set, characters](char32_t character) {
            return FcCharSetHasChar(characters, character) != FcFalse;
        };
        if (file != nullptr && characters != nullptr && (in_colour || is_flagged(font, FC_SCALABLE)))
            faces_.push_back({reinterpret_cast<const char*>(file), index, in_colour, has});
    }
}

}  // namespace coop
