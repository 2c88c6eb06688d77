#include "sdl/text_runs.hpp"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <span>

#include "text/breaks.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr char32_t emoji_selector = 0xFE0F, first_pictograph = 0x1F000;

/// Characters that stay together. At first each is one letter or emoji with its marks, and later a whole run.
struct Cluster {
    std::u32string characters;
    hb_script_t script;
    FriBidiLevel level;     ///< Odd for right to left.
    FriBidiStrIndex place;  ///< Of its first character, counted from the left of the line.
    std::size_t font = 0;
};

std::vector<Cluster> clusters_of(std::string_view line) {
    std::vector<FriBidiChar> characters;
    std::vector<bool> starts_cluster;
    while (!line.empty()) {
        std::string_view grapheme = line.substr(0, next_character(line, 0));
        line.remove_prefix(grapheme.size());
        starts_cluster.push_back(true);
        while (!grapheme.empty()) characters.push_back(std::max(take_character(grapheme), U' '));
        starts_cluster.resize(characters.size());
    }
    std::vector<FriBidiLevel> levels(characters.size());
    std::vector<FriBidiStrIndex> places(characters.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;  // That of the first letter.
    if (fribidi_log2vis(characters.data(), static_cast<FriBidiStrIndex>(characters.size()), &direction, nullptr,
                        places.data(), nullptr, levels.data()) == 0)
        return {};

    std::vector<Cluster> clusters;
    for (std::size_t n = 0; n < characters.size(); ++n) {
        if (n == 0 || (starts_cluster[n] && !is_invisible(characters[n])))
            clusters.push_back(
                {{}, hb_unicode_script(hb_unicode_funcs_get_default(), characters[n]), levels[n], places[n]});
        clusters.back().characters += char32_t{characters[n]};
    }
    return clusters;
}

std::optional<std::size_t> font_for_all(std::span<const Cluster> clusters, const FontFinder& find_font) {
    std::u32string characters;
    for (const Cluster& cluster : clusters) characters += cluster.characters;
    const bool as_emoji =
        clusters[0].script == HB_SCRIPT_COMMON &&
        (characters[0] >= first_pictograph || characters.find(emoji_selector) != std::u32string::npos);
    std::erase_if(characters, is_invisible);
    return find_font(characters, as_emoji);
}

/// A word keeps to one font if any has all of it, since letters from two fonts neither match nor join. Spaces, digits,
/// punctuation and emoji are of the "common" script, and each chooses for itself.
void choose_fonts(std::span<Cluster> rest, const FontFinder& find_font) {
    while (!rest.empty()) {
        std::size_t size = 1;
        while (size < rest.size() && rest[0].script != HB_SCRIPT_COMMON && rest[size].script == rest[0].script) ++size;
        const std::optional<std::size_t> font = font_for_all(rest.first(size), find_font);
        for (Cluster& cluster : rest.first(size))
            cluster.font = font ? *font : font_for_all({&cluster, 1}, find_font).value_or(0);
        rest = rest.subspan(size);
    }
}

std::vector<Cluster> joined_into_runs(std::span<const Cluster> clusters) {
    const auto can_join = [](const Cluster& a, const Cluster& b) {
        const bool one_script = a.script == b.script || a.script == HB_SCRIPT_COMMON || b.script == HB_SCRIPT_COMMON;
        return one_script && a.font == b.font && a.level == b.level;
    };
    std::vector<Cluster> runs;
    for (const Cluster& cluster : clusters) {
        if (runs.empty() || !can_join(runs.back(), cluster)) {
            runs.push_back(cluster);
            continue;
        }
        runs.back().characters += cluster.characters;
        if (cluster.script != HB_SCRIPT_COMMON) runs.back().script = cluster.script;
    }
    return runs;
}

TextRun as_text_run(const Cluster& run) {
    std::array<char, 4> script{};
    hb_tag_to_string(hb_script_to_iso15924_tag(run.script), script.data());
    std::string text;
    for (const char32_t character : run.characters) text += to_utf8(character);
    return {std::move(text), run.font, {script.begin(), script.end()}, run.level % 2 != 0};
}

}  // namespace

std::vector<TextRun> text_runs(std::string_view line, const FontFinder& find_font) {
    if (line.empty()) return {};
    std::vector<Cluster> clusters = clusters_of(line);
    choose_fonts(clusters, find_font);
    std::vector<Cluster> runs = joined_into_runs(clusters);
    std::ranges::sort(runs, {}, &Cluster::place);
    std::vector<TextRun> ordered;
    for (const Cluster& run : runs) ordered.push_back(as_text_run(run));
    return ordered;
}

}  // namespace coop
