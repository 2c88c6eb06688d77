// The level, replay or scene that is on the screen, as a file to hand on or as text to type in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "saves/link.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// With the editor's unsaved changes. A Tiled map is not offered, since it needs other files.
std::optional<LinkedFile> shown_file(const App& app);

/// Its name, made safe, and its ending.
std::string file_name_of(const LinkedFile& file);

/// Hands `shown_file` to the player, and says how it went.
void export_shown(App& app);
/// Says where an exported file is, or why there is none.
void report_export(App& app, const Written& copy);

struct LevelText {
    std::string file_name;
    std::string text;  ///< UTF-8, with \n line ends.
    std::vector<Diagnostic> diagnostics;
};

/// Nothing if no level with a text is showing.
std::optional<LevelText> level_text(const App& app);

/// It differs whenever `level_text` or `shown_file` may, and is cheap enough for every frame. Empty if there is none.
std::string edition_shown(const App& app);

/// If the level was being played, it goes on as a test run of the editor, which opens underneath.
/// Like the next, this is not for screens to call.
void type_level_text(App& app, const std::string& text);
void save_level_text(App& app);

}  // namespace coop
