// A player in a browser has no folder to look in, no text editor and no command line, so messages there name none of
// them, but the button to press. Like the language, this is one choice for the whole program.
//
//     tr("{file} was not saved.", {{"file", shown_path(path)}})
//     has_browser_words() ? tr("Mend it under Level text.") : tr("Mend it in a text editor.")
#pragma once

#include <filesystem>
#include <string>

namespace coop {

void use_browser_words(bool on);
bool has_browser_words();

/// How a message names a file: by its whole path on a desktop, and by its own name in a browser.
std::string shown_path(const std::filesystem::path& path);

}  // namespace coop
