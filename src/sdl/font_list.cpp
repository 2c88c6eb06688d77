#include "sdl/font_list.hpp"

#include <algorithm>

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
    set_.reset(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
    for (int n = 0; set_ && n < set_->nfont; ++n) {
        const FcPattern* font = set_->fonts[n];
        FcChar8* file = nullptr;
        FcCharSet* characters = nullptr;
        int index = 0;
        FcPatternGetString(font, FC_FILE, 0, &file);
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        const bool in_colour = is_flagged(font, FC_COLOR);
        if (file != nullptr && characters != nullptr && (in_colour || is_flagged(font, FC_SCALABLE)))
            faces_.push_back({reinterpret_cast<const char*>(file), index, in_colour, characters});
    }
}

std::optional<std::size_t> FontList::find(std::u32string_view characters, bool as_emoji) const {
    for (const bool in_colour : {as_emoji, !as_emoji}) {
        for (std::size_t n = 0; n < faces_.size(); ++n) {
            const auto is_in_face = [&](char32_t character) {
                return FcCharSetHasChar(faces_[n].characters, character) != FcFalse;
            };
            if (faces_[n].in_colour == in_colour && std::ranges::all_of(characters, is_in_face)) return n;
        }
    }
    return std::nullopt;
}

}  // namespace coop
