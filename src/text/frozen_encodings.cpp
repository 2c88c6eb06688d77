#include "text/frozen_encodings.hpp"

#include <algorithm>
#include <array>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr std::array<std::string_view, 3> cyrillic_encodings{"WINDOWS-1251", "KOI8-R", "IBM866"};
/// The number of bytes outside ASCII from which uchardet is always believed.
constexpr std::ptrdiff_t enough_to_detect = 32;

/// How much `text` looks like Russian or its kin, whose words are runs of mostly small letters.
std::size_t cyrillic_score(std::string_view text) {
    std::size_t score = 0, run = 0;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool small = character >= U'а' && character <= U'џ';
        run = small ? run + 1 : character >= U'А' && character <= U'Я' ? 1 : 0;
        if (small && run >= 3) ++score;
    }
    return score;
}

}  // namespace

const char* unmarked_encoding(std::string_view bytes) {
    std::array<std::size_t, 2> zeros{};
    const std::size_t sample = std::min<std::size_t>(bytes.find_last_not_of('\0') + 1, 4096);
    for (std::size_t n = 0; n < sample; ++n) zeros[n % 2] += bytes[n] == '\0' ? 1U : 0U;
    const auto [few, many] = std::minmax(zeros[0], zeros[1]);
    if (many <= sample / 16 || few > many / 8) return "UTF-8";
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

bool is_mostly_utf8(std::string_view bytes) {
    std::ptrdiff_t lead = 0;  // Of valid multibyte characters over invalid bytes.
    while (!bytes.empty()) {
        const std::size_t size = is_ascii(bytes.front()) ? 1 : character_size(bytes);
        if (size != 1) lead += size > 1 ? 1 : -1;
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return lead >= 0;
}

std::string with_invalid_bytes_as_latin1(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t size = character_size(bytes);
        text += size > 0 ? std::string(bytes.substr(0, size)) : to_utf8(static_cast<unsigned char>(bytes.front()));
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

std::string settle_encoding(std::string_view sample, const std::string& detected) {
    const bool is_long = std::ranges::count(sample, false, is_ascii) >= enough_to_detect;
    if ((is_long && !detected.empty()) || std::ranges::count(cyrillic_encodings, detected) > 0) return detected;
    std::string best = "WINDOWS-1252";
    std::size_t best_score = 0;
    for (const std::string_view name : cyrillic_encodings) {
        const std::size_t score = cyrillic_score(convert_encoding(sample, std::string(name), "UTF-8").value_or(""));
        if (score <= best_score) continue;
        best = name;
        best_score = score;
    }
    return best;
}

}  // namespace coop
