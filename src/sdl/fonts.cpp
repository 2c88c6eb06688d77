#include "sdl/fonts.hpp"

#include <algorithm>
#include <cmath>

#include "sdl/images.hpp"

namespace coop {

std::optional<std::size_t> FontList::find(std::u32string_view characters, bool as_emoji) const {
    for (const bool in_colour : {as_emoji, !as_emoji}) {
        for (std::size_t n = 0; n < faces_.size(); ++n) {
            if (faces_[n].in_colour == in_colour && std::ranges::all_of(characters, std::cref(faces_[n].has))) return n;
        }
    }
    return std::nullopt;
}

namespace {

constexpr std::size_t most_open_fonts = 48, most_remembered = 4000;
constexpr float emoji_height_per_size = 1.2F;

/// By halves, since one large step would skip most of the pixels.
Image shrunk(Image surface, int w, int h) {
    while (surface && (surface->w > w || surface->h > h)) {
        Image next(SDL_CreateRGBSurfaceWithFormat(0, std::max(w, surface->w / 2), std::max(h, surface->h / 2), 32,
                                                  surface->format->format));
        if (next) SDL_SoftStretchLinear(surface.get(), nullptr, next.get(), nullptr);
        surface = std::move(next);
    }
    return surface;
}

}  // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) throw std::runtime_error(std::string("cannot start SDL_ttf: ") + SDL_GetError());
}

Fonts::Fonts() {
    if (list_.faces().empty() || open(0, 16) == nullptr) {
        throw std::runtime_error("no usable font was found: install one, such as the package fonts-comfortaa");
    }
}

int Fonts::RunFont::scaled(int length) const { return static_cast<int>(std::ceil(static_cast<float>(length) * scale)); }

std::vector<TextRun> Fonts::runs_of(std::string_view text) const {
    return text_runs(
        text, [this](std::u32string_view characters, bool as_emoji) { return list_.find(characters, as_emoji); });
}

TTF_Font* Fonts::open(std::size_t face, int size) {
    auto& font = open_[{face, size}];
    if (!font) {
        font.reset(TTF_OpenFontIndex(list_.faces()[face].file.c_str(), size, list_.faces()[face].index));
        if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    }
    return font.get();
}

Fonts::RunFont Fonts::font_for(const TextRun& run, int size) {
    RunFont chosen{open(run.font, size), list_.faces()[run.font].in_colour, 1};
    if (chosen.font == nullptr) return chosen;
    TTF_SetFontDirection(chosen.font, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(chosen.font, run.script.c_str());
    // A colour font is mostly bitmaps of one size, whatever size is asked for.
    if (chosen.in_colour)
        chosen.scale = emoji_height_per_size * static_cast<float>(size) /
                       static_cast<float>(std::max(1, TTF_FontHeight(chosen.font)));
    return chosen;
}

Lettering Fonts::line(const std::string& text, int size, Colour colour) {
    std::vector<std::pair<Image, SDL_Point>> drawn_runs;  // Each from the left end of the baseline.
    Lettering line;
    int right = 0, bottom = 0;
    for (const TextRun& run : runs_of(text)) {
        const RunFont chosen = font_for(run, size);
        if (chosen.font == nullptr) continue;
        Image drawn(TTF_RenderUTF8_Blended(chosen.font, run.text.c_str(), {colour.r, colour.g, colour.b, 255}));
        if (!drawn) continue;
        const SDL_Rect rect{right, -chosen.scaled(TTF_FontAscent(chosen.font)), chosen.scaled(drawn->w),
                            chosen.scaled(drawn->h)};
        drawn_runs.emplace_back(shrunk(std::move(drawn), rect.w, rect.h), SDL_Point{rect.x, rect.y});
        right += rect.w;
        line.y = std::min(line.y, rect.y);
        bottom = std::max(bottom, rect.y + rect.h);
    }
    line.advance = static_cast<float>(right);
    line.bitmap = Bitmap(right, bottom - line.y);
    for (const auto& [drawn, corner] : drawn_runs) {
        if (drawn) copy_into(line.bitmap, *drawn, corner.x, corner.y - line.y);
    }
    return line;
}

int Fonts::width(const std::string& text, int size) {
    const auto [at, fresh] = widths_.try_emplace(std::to_string(size) + ' ' + text);
    if (!fresh) return at->second;
    for (const TextRun& run : runs_of(text)) {
        const RunFont chosen = font_for(run, size);
        int w = 0;
        if (chosen.font != nullptr) TTF_SizeUTF8(chosen.font, run.text.c_str(), &w, nullptr);
        at->second += chosen.scaled(w);
    }
    return at->second;
}

void Fonts::tidy() {
    if (open_.size() > most_open_fonts) open_.clear();
    if (widths_.size() > most_remembered) widths_.clear();
}

}  // namespace coop
