#include "saves/link.hpp"

#include <string>

#include "fuzz/exercise.hpp"

void coop::fuzz(std::string_view bytes) {
    const ParsedLink parsed = parse_link(bytes);
    require(is_link(bytes) == (parsed.fault != LinkFault::NotALink), "what is taken for a link is read as one");
    require(parsed.file.bytes.size() <= max_linked_bytes, "a link unpacks within its limit");

    // The checksum keeps nearly every input from the unpacking, so that is tried by itself.
    constexpr std::size_t room = 4096;
    require(inflate_bytes(bytes, room).value_or("").size() <= room, "unpacking stops at its limit");

    const LinkedFile file{LinkKind::Scene, "name", std::string(bytes)};
    if (const std::optional<std::string> link = format_link(file))
        require(parse_link(*link + file.bytes).file == file, "a link holds any bytes, whatever follows it");
}
