#include "saves/pack/names.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// A code page, and the range of the letters that names in it are written with.
struct CodePage {
    const char* name;
    char32_t first, last;
    bool is_latin = false;  ///< Its letters stand among ASCII ones.
};

/// A few names are too short a text for uchardet's statistics. The first page here that gives only its own letters is
/// taken, so the strict forms of Korean and Chinese come before their supersets, which accept almost any bytes.
constexpr auto code_pages = std::to_array<CodePage>({
    {"CP850", 0xC0, 0xFF, true},
    {"CP866", 0x401, 0x457},
    {"EUC-KR", 0xAC00, 0xD7A3},
    {"GB2312", 0x4E00, 0x9FFF},
    {"CP932", 0x3000, 0x9FFF},
    {"CP852", 0xC0, 0x17F, true},
    {"CP737", 0x386, 0x3CE},
    {"CP950", 0x3000, 0x9FFF},
    {"GBK", 0x3000, 0xFF5E},
    {"CP949", 0xAC00, 0xD7A3},
    {"CP437", 0x80, 0x25A0},
});

bool looks_written_in(const CodePage& page, std::string_view text) {
    constexpr int most_accents_in_a_row = 3;
    int in_a_row = 0;
    bool beside_ascii = false;
    for (char32_t before = ' '; !text.empty();) {
        const char32_t now = take_character(text), lower = std::min(before, now) | 0x20;
        beside_ascii |= std::max(before, now) >= 0x80 && lower >= 'a' && lower <= 'z';
        in_a_row = now < 0x80 ? 0 : in_a_row + 1;
        if (now >= 0x80 && (now < page.first || now > page.last)) return false;
        if (page.is_latin && in_a_row > most_accents_in_a_row) return false;
        before = now;
    }
    return beside_ascii || !page.is_latin;
}

/// `names` with each that is not UTF-8 replaced by the next of those in `converted`, which each end in a zero.
std::vector<std::string> with_converted(std::span<const std::string> names, std::string_view converted) {
    std::vector<std::string> reading(names.begin(), names.end());
    for (std::string& name : reading) {
        if (utf8::is_valid(name)) continue;
        name = converted.substr(0, converted.find('\0'));
        converted.remove_prefix(std::min(name.size() + 1, converted.size()));
    }
    return reading;
}

}  // namespace

std::optional<std::string> path_inside(std::string_view path) {
    std::string slashed(path);
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.starts_with('/') || (slashed.size() > 2 && slashed.substr(1, 2) == ":/")) return std::nullopt;
    const std::string plain = std::filesystem::path(slashed).lexically_normal().generic_string();
    if (plain == ".." || plain.starts_with("../")) return std::nullopt;
    return plain == "." ? "" : plain;
}

std::vector<std::vector<std::string>> readings_of(std::span<const std::string> stored_names) {
    // Each reading is a copy of every name, so a zip with very many is given only its likeliest.
    constexpr std::size_t most_bytes_to_read_every_way = 1 << 20;
    std::string legacy;
    std::size_t bytes = 0;
    for (const std::string& name : stored_names) {
        if (!utf8::is_valid(name)) legacy.append(name).push_back('\0');
        bytes += name.size();
    }
    std::vector<std::string> texts;
    bool has_likely = false;
    for (const CodePage& page : std::span(code_pages).first(legacy.empty() ? 0 : code_pages.size())) {
        std::optional<std::string> text = convert_encoding(legacy, page.name, "UTF-8");
        if (!text) continue;
        const bool likeliest = !has_likely && looks_written_in(page, *text);
        has_likely |= likeliest;
        texts.insert(likeliest ? texts.begin() : texts.end(), std::move(*text));
        if (bytes > most_bytes_to_read_every_way) texts.resize(1);
    }
    if (texts.empty()) texts.push_back(utf8::replace_invalid(legacy));
    std::vector<std::vector<std::string>> readings;
    for (const std::string& text : texts) readings.push_back(with_converted(stored_names, text));
    return readings;
}

}  // namespace coop
