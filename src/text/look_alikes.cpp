#include "text/look_alikes.hpp"

#include <array>

#include "text/unicode.hpp"

namespace coop {
namespace {

/// Each character of `fancy` looks like the one at the same index in `plain`.
struct LookAlikes {
    std::u32string_view fancy;
    std::string_view plain;
};

constexpr auto look_alikes = std::to_array<LookAlikes>({
    {U"аеорсухіјѕкԁһ", "aeopcyxijskdh"},
    {U"АВЕКМНОРСТУХІЈЅ", "ABEKMHOPCTYXIJS"},
    {U"οαεικνρυχ", "oaeikvpux"},
    {U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX"},
    {U"“”„‟«»″", "\"\"\"\"\"\"\""},
    {U"‘’‚‛′´", "''''''"},
    {U"−‐‑‒–—―", "-------"},
    {U"、。【】∗×ˆ˜", ",.[]**^~"},
});

}  // namespace

char plain_form(char32_t character) {
    constexpr char32_t full_width_offset = U'！' - U'!';
    if (character < 0x80) return static_cast<char>(character);
    if (character >= U'！' && character <= U'～') return static_cast<char>(character - full_width_offset);
    if (category_of(character) == "Zs") return ' ';
    for (const auto& [fancy, plain] : look_alikes) {
        if (const std::size_t at = fancy.find(character); at != std::u32string_view::npos) return plain[at];
    }
    return 0;
}

std::string plain_form(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (const char ascii = plain_form(character)) {
            plain += ascii;
        } else if (!is_invisible(character)) {
            plain += to_utf8(character);
        }
    }
    return plain;
}

}  // namespace coop
