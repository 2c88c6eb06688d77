// The words of the page round the game. They are here so that they are translated with the rest.
#pragma once

#include <string>
#include <string_view>

namespace coop {

/// In the player's language, with `file` for any {file}. It is empty if there is no such `id`.
std::string page_word(std::string_view id, std::string_view file);

}  // namespace coop
