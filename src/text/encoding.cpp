#include "text/encoding.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "text/detect_encoding.hpp"
#include "text/frozen_encodings.hpp"
#include "text/unicode.hpp"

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
    const std::size_t first_invalid = utf8::find_invalid(bytes);
    if (first_invalid == std::string_view::npos) {
        decoded.text = bytes;
        return;
    }
    std::string before(bytes.substr(0, first_invalid));
    unify_line_ends(before);
    decoded.guessed = place_after({1, 1}, before);
    if (!is_mostly_utf8(bytes)) {
        const std::string_view sample = bytes.substr(first_invalid, 65'536);
        const std::string encoding = settle_encoding(sample, detect_encoding(sample));
        if (std::optional<std::string> text = convert_encoding(bytes, encoding, "UTF-8")) {
            decoded.text = std::move(*text);
            decoded.form = {.encoding = encoding};
            return;
        }
    }
    decoded.text = with_invalid_bytes_as_latin1(bytes);
}

}  // namespace

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from, const std::string& to) {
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

Decoded decode(std::string_view bytes) {
    Decoded decoded;
    const auto mark = std::ranges::find_if(marks, [&](const auto& row) { return bytes.starts_with(row.first); });
    decoded.form.byte_order_mark = mark != marks.end();
    decoded.form.encoding = mark != marks.end() ? mark->second : unmarked_encoding(bytes);
    if (mark != marks.end()) bytes.remove_prefix(mark->first.size());

    if (decoded.form.encoding == "UTF-8") {
        decode_eight_bits(bytes, decoded);
    } else if (std::optional<std::string> text = convert_encoding(bytes, decoded.form.encoding, "UTF-8")) {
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
    std::optional<std::string> bytes = convert_encoding(utf8, "UTF-8", form.encoding);
    // Some C libraries write a * for a character that the encoding lacks, rather than fail.
    if (bytes && form.encoding != "UTF-8" && convert_encoding(*bytes, form.encoding, "UTF-8") != utf8) bytes.reset();
    return bytes;
}

}  // namespace coop
