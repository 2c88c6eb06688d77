#include "files/text/encoding.hpp"

#include <iconv.h>

#include <cerrno>

#include "files/text/unicode.hpp"

namespace coop {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr auto marks = std::to_array<std::pair<std::string_view, const char*>>({
    {utf8_mark, "UTF-8"},
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
});

std::optional<std::string> convert(std::string_view bytes, const std::string& from, const std::string& to) {
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string converted;
    char* in = const_cast<char*>(bytes.data());  // iconv only reads through it.
    std::size_t in_left = bytes.size();
    for (bool sound = true; sound && in_left > 0;) {
        std::array<char, 4096> buffer;
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        sound = iconv(converter, &in, &in_left, &out, &out_left) != static_cast<std::size_t>(-1) || errno == E2BIG;
        converted.append(buffer.data(), out);
    }
    iconv_close(converter);
    return in_left == 0 ? std::optional(std::move(converted)) : std::nullopt;
}

/// Unmarked UTF-16 shows itself by the zero half of each ASCII character.
const char* unmarked_encoding(std::string_view bytes) {
    std::array<std::size_t, 2> zeros{};
    const std::size_t sample = std::min<std::size_t>(bytes.find_last_not_of('\0') + 1, 4096);
    for (std::size_t n = 0; n < sample; ++n) zeros[n % 2] += bytes[n] == '\0' ? 1U : 0U;
    const auto [few, many] = std::minmax(zeros[0], zeros[1]);
    if (many <= sample / 16 || few > many / 8) return "UTF-8";
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

struct Survey {
    std::size_t well_formed = 0;  ///< Characters of several bytes.
    std::size_t strays = 0;       ///< Bytes that are not UTF-8.
    std::size_t first_stray = 0;
};

Survey survey(std::string_view bytes) {
    Survey found;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t size = is_ascii(bytes[at]) ? 1 : character_size(bytes.substr(at));
        if (size == 0 && found.strays++ == 0) found.first_stray = at;
        if (size > 1) ++found.well_formed;
        at += std::max<std::size_t>(size, 1);
    }
    return found;
}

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

/// Western text has an accent here and there, so whole words of high bytes point to Cyrillic.
const char* guess_old_encoding(std::string_view sample) {
    const char* best = "Windows-1252";
    std::size_t best_score = 0;
    for (const char* name : {"Windows-1251", "KOI8-R", "CP866"}) {
        const std::size_t score = cyrillic_score(convert(sample, name, "UTF-8").value_or(""));
        if (score <= best_score) continue;
        best = name;
        best_score = score;
    }
    return best;
}

/// UTF-8 into which something has pasted a few Latin-1 bytes.
std::string with_strays_as_latin(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t size = character_size(bytes);
        text += size > 0 ? std::string(bytes.substr(0, size)) : to_utf8(static_cast<unsigned char>(bytes.front()));
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

/// Makes every line end \n, and returns what the first one was.
std::string unify_line_ends(std::string& text) {
    if (text.find('\r') == std::string::npos) return "\n";
    std::string first;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool ends_line = text[at] == '\r' || text[at] == '\n';
        const bool pair = text[at] == '\r' && text[at + 1] == '\n';
        if (ends_line && first.empty()) first = text.substr(at, pair ? 2 : 1);
        if (pair) ++at;
        text[kept++] = ends_line ? '\n' : text[at];
    }
    text.resize(kept);
    return first;
}

void decode_eight_bits(std::string_view bytes, Decoded& decoded) {
    const Survey found = survey(bytes);
    if (found.strays == 0) {
        decoded.text = bytes;
        return;
    }
    std::string before(bytes.substr(0, found.first_stray));
    unify_line_ends(before);
    decoded.guessed = place_after({1, 1}, before);
    if (found.well_formed < found.strays) {
        const char* guess = guess_old_encoding(bytes.substr(found.first_stray, 65'536));
        if (std::optional<std::string> text = convert(bytes, guess, "UTF-8")) {
            decoded.text = std::move(*text);
            decoded.form = {.encoding = guess};
            return;
        }
    }
    decoded.text = with_strays_as_latin(bytes);
}

}  // namespace

Decoded decode(std::string_view bytes) {
    Decoded decoded;
    const auto* mark = std::ranges::find_if(marks, [&](const auto& row) { return bytes.starts_with(row.first); });
    decoded.form.byte_order_mark = mark != marks.end();
    decoded.form.encoding = mark != marks.end() ? mark->second : unmarked_encoding(bytes);
    if (mark != marks.end()) bytes.remove_prefix(mark->first.size());

    if (decoded.form.encoding == "UTF-8") {
        decode_eight_bits(bytes, decoded);
    } else if (std::optional<std::string> text = convert(bytes, decoded.form.encoding, "UTF-8")) {
        decoded.text = std::move(*text);
    } else {
        return {.error = "this is not text, or it is " + decoded.form.encoding + " that is damaged or cut short"};
    }
    // Old Windows tools end a file with Ctrl+Z, and some pad it with zeros.
    decoded.text.resize(decoded.text.find_last_not_of("\x1A\0"sv) + 1);
    if (decoded.text.find('\0') != std::string::npos) return {.error = "this is not a plain text file"};
    // A second mark comes of converting a file that had one. toml++ would skip it and count columns differently.
    if (decoded.text.starts_with(utf8_mark)) decoded.text.erase(0, utf8_mark.size());
    decoded.form.line_end = unify_line_ends(decoded.text);
    return decoded;
}

std::optional<std::string> encode(std::string_view text, const TextForm& form) {
    std::string utf8(form.byte_order_mark ? utf8_mark : "");
    for (const char& byte : text) utf8 += byte == '\n' ? form.line_end : std::string_view(&byte, 1);
    return convert(utf8, "UTF-8", form.encoding);
}

}  // namespace coop
