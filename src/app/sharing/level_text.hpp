// The shown level as text, for a text box beside the game. What is typed goes to the editor, which sees that it is
// saved, undone and recovered like any other change.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "text/diagnostic.hpp"

namespace coop {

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
