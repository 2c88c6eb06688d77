#include "saves/link.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <new>
#include <system_error>
#include <utility>

#include "text/checksum.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr int no_zlib_header = -MAX_WBITS;

void aim_stream(z_stream& stream, std::string_view from, std::string& to) {
    stream.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = reinterpret_cast<Bytef*>(to.data());
    stream.avail_out = static_cast<uInt>(to.size());
}

/// Raw Deflate, as in RFC 1951.
std::string deflate_bytes(std::string_view bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, no_zlib_header, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, static_cast<uInt>(bytes.size())), '\0');
    aim_stream(stream, bytes, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

constexpr std::size_t link_version = 1, link_checksum_digits = 8;
constexpr std::string_view link_mark = "#coop";
constexpr std::array<std::string_view, 3> link_kind_names{"level", "replay", "scene"};
constexpr std::string_view base64url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Room for the longest link with every character percent-encoded twice. No more of a text is looked at.
constexpr std::size_t most_text_searched = 6 * max_link_characters;

std::string to_base64url(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0, count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6;) text += base64url[bits >> (count -= 6) & 63];
    }
    if (count > 0) text += base64url[bits << (6 - count) & 63];
    return text;
}

std::string from_base64url(std::string_view text) {
    std::string bytes;
    std::uint32_t bits = 0, count = 0;
    for (const char digit : text) {
        bits = bits << 6 | static_cast<std::uint32_t>(base64url.find(digit) & 63);
        if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        unsigned char byte = 0;
        const char* escape = text.data();
        const bool escaped =
            text.size() >= 3 && text[0] == '%' && std::from_chars(escape + 1, escape + 3, byte, 16).ptr == escape + 3;
        plain += escaped ? static_cast<char>(byte) : text[0];
        text.remove_prefix(escaped ? 3 : 1);
    }
    return plain;
}

bool is_link_character(char c) { return c == '#' || c == '.' || base64url.find(c) != std::string_view::npos; }

/// What follows the digits that `text` begins with, if it begins with any.
std::optional<std::string_view> after_digits(std::string_view text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    return end > 0 ? std::optional(text.substr(end)) : std::nullopt;
}

/// Whether a version, a kind and a length come first, as no words of a comment would.
bool has_link_fields(std::string_view text) {
    const std::string_view rest = after_digits(text).value_or("");
    return std::ranges::any_of(link_kind_names, [&](std::string_view kind) {
        return rest.starts_with('.') && rest.substr(1).starts_with(kind) &&
               rest.substr(1 + kind.size()).starts_with('.') && after_digits(rest.substr(kind.size() + 2));
    });
}

/// Where a mark and a version stand unbroken in an address, or at the start of a lone line. That is a link even if the
/// rest is cut off or of a newer form, while "#coop2." elsewhere in a level is a comment or a row of the map.
std::size_t find_mark_in_address(std::string_view text) {
    constexpr std::size_t longest_address = 2'000;
    for (std::size_t at = 0; (at = text.find(link_mark, at)) != std::string_view::npos; ++at) {
        const std::optional<std::string_view> rest = after_digits(text.substr(at + link_mark.size()));
        if (!rest || !(rest->empty() || rest->starts_with('.'))) continue;
        std::string_view word = text.substr(0, at).substr(at - std::min(at, longest_address));
        word.remove_prefix(word.find_last_of(" \t\n") + 1);
        if (at == 0 ? text.find('\n') == std::string_view::npos : word.find(':') != std::string_view::npos) return at;
    }
    return std::string_view::npos;
}

/// What follows the mark, with only the characters that a link is made of. That drops line breaks, the > of a quoted
/// mail, Markdown's backslashes and invisible spaces.
std::optional<std::string> after_link_mark(std::string_view text) {
    // A program that checks links wraps one in another, and so encodes it twice.
    const std::string decoded = percent_decoded(percent_decoded(text.substr(0, most_text_searched)));
    const auto tidied = [](std::string_view part) {
        std::string kept(part);
        std::erase_if(kept, [](char c) { return !is_link_character(c); });
        return kept;
    };
    const std::string plain = tidied(decoded);
    for (std::size_t at = 0; (at = plain.find(link_mark, at)) != std::string::npos;) {
        at += link_mark.size();
        if (has_link_fields(std::string_view(plain).substr(at))) return plain.substr(at);
    }
    const std::string_view whole = trimmed(decoded);
    const std::size_t at = find_mark_in_address(whole);
    if (at == std::string_view::npos) return std::nullopt;
    return tidied(whole.substr(at + link_mark.size()));
}

/// Removes and returns what comes before the next dot, if there is one.
std::optional<std::string_view> take_link_field(std::string_view& text) {
    const std::size_t dot = text.find('.');
    if (dot == std::string_view::npos) return std::nullopt;
    const std::string_view field = text.substr(0, dot);
    text.remove_prefix(dot + 1);
    return field;
}

/// 0 if it is not a number, and the largest there is if it is too long.
std::size_t link_number(std::string_view digits) {
    std::size_t number = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    return stop != end ? 0 : error == std::errc::result_out_of_range ? SIZE_MAX : number;
}

std::string link_checksum(std::string_view kind, std::string_view data) {
    return fmt::format("{:08x}", text_checksum(fmt::format("{}.{}", kind, data)) & 0xFFFFFFFF);
}

}  // namespace

std::optional<std::string> inflate_bytes(std::string_view packed, std::size_t most_bytes) {
    std::string bytes(most_bytes, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, no_zlib_header) != Z_OK) throw std::bad_alloc();
    aim_stream(stream, packed, bytes);
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> format_link(const LinkedFile& file) {
    const std::string whole = file.name.substr(0, file.name.find('\n')) + '\n' + file.bytes;
    if (whole.size() > max_linked_bytes) return std::nullopt;
    const std::string data = to_base64url(deflate_bytes(whole));
    if (data.size() > max_link_characters) return std::nullopt;
    const std::string_view kind = link_kind_names[static_cast<std::size_t>(file.kind)];
    // The checksum goes last, since a chat program would leave a last - or _ out of the link.
    return fmt::format("{}{}.{}.{}.{}{}", link_mark, link_version, kind, data.size(), data, link_checksum(kind, data));
}

bool is_link(std::string_view text) { return after_link_mark(text).has_value(); }

ParsedLink parse_link(std::string_view text) {
    const std::optional<std::string> fragment = after_link_mark(text);
    if (!fragment) return {LinkFault::NotALink};
    std::string_view rest = *fragment;
    const auto version = take_link_field(rest), kind = take_link_field(rest), length = take_link_field(rest);
    if (version && link_number(*version) > link_version) return {LinkFault::Newer};
    if (!version || !kind || !length) return {LinkFault::CutOff};

    // The length says where the link ends, so whatever has been put after it does no harm.
    const std::size_t size = link_number(*length);
    if (size > max_link_characters) return {LinkFault::TooLarge};
    if (rest.size() < size + link_checksum_digits) return {LinkFault::CutOff};
    const std::string_view data = rest.substr(0, size);
    const auto kind_index = std::ranges::find(link_kind_names, *kind) - link_kind_names.begin();
    if (link_number(*version) != link_version || kind_index == std::ssize(link_kind_names) ||
        rest.substr(size, link_checksum_digits) != link_checksum(*kind, data))
        return {LinkFault::Changed};

    // The checksum has ruled out damage on the way.
    const std::optional<std::string> whole = inflate_bytes(from_base64url(data), max_linked_bytes);
    if (!whole) return {LinkFault::TooLarge};
    const std::size_t line_end = whole->find('\n');
    if (line_end == std::string::npos) return {LinkFault::Changed};
    return {.file = {static_cast<LinkKind>(kind_index), whole->substr(0, line_end), whole->substr(line_end + 1)}};
}

}  // namespace coop
