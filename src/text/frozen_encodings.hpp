// What release 1.0 could read and no library does. Levels that it opened must keep their text, so these rules stay as
// they are. Nothing is to be added.
#pragma once

#include <string>
#include <string_view>

namespace coop {

/// For a file with no byte-order mark: "UTF-16LE" or "UTF-16BE" if every other byte is zero, else "UTF-8".
const char* unmarked_encoding(std::string_view bytes);

/// Whether `bytes` are UTF-8 into which a few bytes of another encoding were pasted.
bool is_mostly_utf8(std::string_view bytes);
std::string with_invalid_bytes_as_latin1(std::string_view bytes);

/// uchardet works by statistics, and a level's name is often too short for them: it takes the Windows-1252 "Forêt" for
/// a Macintosh encoding. This returns what it `detected`, or for such a short `sample` Windows-1252 or a Cyrillic one.
std::string settle_encoding(std::string_view sample, const std::string& detected);

}  // namespace coop
