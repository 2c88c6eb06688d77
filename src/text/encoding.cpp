#include "text/encoding.hpp"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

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

}  // namespace

std::string detect_encoding(std::string_view sample) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from, const std::string& to) {
    if (from == "UTF-8" && to == from)
        return first_invalid_byte(bytes) == std::string_view::npos ? std::optional(std::string(bytes)) : std::nullopt;
    if (from.empty()) return std::nullopt;  // iconv would take it for the locale's.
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
    // Old Windows tools end a file with Ctrl+Z, and some pad it with zeros.
    const auto unpadded = [](std::string_view text) { return text.substr(0, text.find_last_not_of("\x1A\0"sv) + 1); };
    const auto has_zeros = [&](std::string_view text) { return unpadded(text).find('\0') != std::string_view::npos; };
    constexpr const char* not_text = "this is not a plain text file; save it as UTF-8";
    if (mark != marks.end()) {
        decoded.form = {mark->second, true};
        bytes.remove_prefix(mark->first.size());
    } else if (has_zeros(bytes)) {
        return {.error = not_text};
    } else if (const std::size_t invalid = first_invalid_byte(bytes); invalid != std::string_view::npos) {
        constexpr std::size_t reach =
            32'768;  // The detector is slow, so of a huge file it sees only this much each way.
        std::string before(bytes.substr(0, invalid));
        unify_line_ends(before);
        decoded.guessed = place_after({1, 1}, before);
        decoded.form.encoding = detect_encoding(bytes.substr(invalid - std::min(invalid, reach), 2 * reach));
    }

    const std::optional<std::string> text = convert_encoding(bytes, decoded.form.encoding, "UTF-8");
    if (!text && decoded.guessed.line > 0)
        return {.error = "line " + std::to_string(decoded.guessed.line) +
                         " is in an unknown encoding; save the file as UTF-8"};
    if (!text)
        return {.error = "this is not text, or it is " + decoded.form.encoding + " that is damaged or cut short"};
    if (has_zeros(*text)) return {.error = not_text};
    decoded.text = unpadded(*text);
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
