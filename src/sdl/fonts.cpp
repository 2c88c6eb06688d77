#include "sdl/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>

namespace coop {
namespace {

constexpr std::size_t most_open_fonts = 48, most_remembered = 4000;

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

std::u32string characters_of(const std::string& text) {
    std::u32string characters;
    for (std::size_t at = 0; at < text.size();) {
        FcChar32 character = 0;
        const int used = FcUtf8ToUcs4(fc_text(text.c_str() + at), &character, static_cast<int>(text.size() - at));
        if (used > 0 && character >= ' ') characters += char32_t{character};
        at += static_cast<std::size_t>(std::max(used, 1));
    }
    return characters;
}

/// Hebrew and Arabic must be named to the shaper, or their letters come out backwards and unjoined.
void set_script(TTF_Font* font, const std::u32string& characters) {
    const auto uses = [&](char32_t from, char32_t to) {
        return std::ranges::any_of(characters, [&](char32_t c) { return from <= c && c <= to; });
    };
    const bool hebrew = uses(0x590, 0x5FF), arabic = uses(0x600, 0x6FF);
    TTF_SetFontDirection(font, hebrew || arabic ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, arabic ? "Arab" : hebrew ? "Hebr" : uses(0x900, 0x97F) ? "Deva" : "Zyyy");
}

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return text;
}

}  // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) throw std::runtime_error(std::string("cannot start SDL_ttf: ") + SDL_GetError());
}

Fonts::Fonts(SDL_Renderer* renderer) : renderer_(renderer), preferred_(match(U"Aa0")) {
    if (open(preferred_, 16) == nullptr) {
        throw std::runtime_error("no usable font was found: install one, such as the package fonts-comfortaa");
    }
}

Fonts::Face Fonts::match(const std::u32string& characters) {
    const Owned<FcPattern, FcPatternDestroy> wanted(FcNameParse(fc_text("Comfortaa,sans-serif:bold:scalable=true")));
    const Owned<FcCharSet, FcCharSetDestroy> needed(FcCharSetCreate());
    for (const char32_t character : characters) FcCharSetAddChar(needed.get(), character);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, needed.get());
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Owned<FcPattern, FcPatternDestroy> found(FcFontMatch(nullptr, wanted.get(), &result));
    FcChar8* file = nullptr;
    Face face;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) return face;
    face.file = reinterpret_cast<const char*>(file);
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &face.index);
    return face;
}

TTF_Font* Fonts::open(const Face& face, int size) {
    auto& font = open_[{face, size}];
    if (!font) {
        font.reset(TTF_OpenFontIndex(face.file.c_str(), size, face.index));
        if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    }
    return font.get();
}

TTF_Font* Fonts::font_for(const std::string& text, int size) {
    TTF_Font* font = open(preferred_, size);
    if (font == nullptr) return nullptr;
    std::u32string characters = characters_of(text);
    if (!std::ranges::all_of(characters, [&](char32_t c) { return TTF_GlyphIsProvided32(font, c) != 0; })) {
        std::ranges::sort(characters);
        characters.erase(std::ranges::unique(characters).begin(), characters.end());
        if (!fallbacks_.contains(characters)) fallbacks_[characters] = match(characters);
        if (TTF_Font* able = open(fallbacks_[characters], size)) font = able;
    }
    set_script(font, characters);
    return font;
}

const Fonts::Line& Fonts::line(const std::string& text, int size) {
    const auto [at, fresh] = lines_.try_emplace(std::to_string(size) + ' ' + text);
    Line& line = at->second;
    line.unused_frames = 0;
    TTF_Font* font = fresh ? font_for(text, size) : nullptr;
    if (font == nullptr) return line;
    const Surface drawn(TTF_RenderUTF8_Blended(font, printable(text).c_str(), {255, 255, 255, 255}));
    if (!drawn) return line;
    line = {Texture(SDL_CreateTextureFromSurface(renderer_, drawn.get())), drawn->w, drawn->h,
            TTF_FontAscent(font) - size * 3 / 8};
    return line;
}

int Fonts::width(const std::string& text, int size) {
    const auto [at, fresh] = widths_.try_emplace(std::to_string(size) + ' ' + text);
    if (TTF_Font* font = fresh ? font_for(text, size) : nullptr)
        TTF_SizeUTF8(font, printable(text).c_str(), &at->second, nullptr);
    return at->second;
}

void Fonts::tidy() {
    for (auto& [text, line] : lines_) ++line.unused_frames;
    std::erase_if(lines_, [](const auto& item) { return item.second.unused_frames > 20; });
    if (open_.size() > most_open_fonts) open_.clear();
    if (widths_.size() > most_remembered) widths_.clear();
    if (fallbacks_.size() > most_remembered) fallbacks_.clear();
}

}  // namespace coop
