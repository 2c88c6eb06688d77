// Copying a link, and opening what arrives: a link, a file, or bytes that a browser hands over.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "saves/link.hpp"

namespace coop {

/// Makes a link to what is showing, or says why it cannot.
void copy_link(App& app);

/// What is wrong, and what to do about it.
std::string explain(LinkFault fault);

/// Opens it over what is showing, or says why not and returns false. A level that the player has already opens as
/// theirs.
bool open_link(App& app, std::string_view text);

/// As `open_file`, for a file that was picked in a browser.
void open_bytes(App& app, const std::string& file_name, std::string_view bytes);

/// Gives it a file, since screens read files. That is in a folder named for its contents, so it replaces nothing.
/// If it fails, the player is told.
std::optional<std::filesystem::path> hold_opened(App& app, const LinkedFile& file);

/// Opens a level, a map, a replay or a pack, whichever the path leads to, over what is showing. Otherwise says why not.
void open_file(App& app, const std::filesystem::path& path);

}  // namespace coop
