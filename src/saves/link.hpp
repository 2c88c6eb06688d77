// A level, a replay or a scene of the lab in the fragment of a link. docs/links.md has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coop {

/// Of the packed file. A link that long still fits in one argument of a command.
constexpr std::size_t max_link_characters = 100'000;
constexpr std::size_t max_linked_bytes = std::size_t{4} << 20;

enum class LinkKind : std::uint8_t { Level, Replay, Scene };

struct LinkedFile {
    LinkKind kind = LinkKind::Level;
    std::string name;  ///< The file's, with no ending. One that was read from a link may be anything.
    std::string bytes;
    friend bool operator==(const LinkedFile&, const LinkedFile&) = default;
};

/// The fragment, with its #. Nothing if the file is past either limit.
std::optional<std::string> format_link(const LinkedFile& file);

/// Whether a link's fragment begins somewhere in `text`. It may still be damaged.
bool is_link(std::string_view text);

enum class LinkFault : std::uint8_t { None, NotALink, CutOff, Changed, TooLarge, Newer };

struct ParsedLink {
    LinkFault fault = LinkFault::None;
    LinkedFile file;
};

/// Reads the first link in `text`, in spite of what mail and chat programs do to one.
ParsedLink parse_link(std::string_view text);

/// Nothing if `packed` is damaged, or unpacks to more than `most_bytes`. It never unpacks more than that to find out.
std::optional<std::string> inflate_bytes(std::string_view packed, std::size_t most_bytes);

}  // namespace coop
