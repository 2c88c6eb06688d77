// The values that the side panel offers. They come from the tables of kinds, level keys and tuning.
#pragma once

#include "editor/tools/things.hpp"
#include "language/translate.hpp"
#include "levels/level_keys.hpp"

namespace coop {

enum class SettingsPage : std::uint8_t { Thing, Level, Physics };
constexpr Names<3> page_names{translatable_in("a tab of the editor", "Thing"),
                              translatable_in("a tab of the editor", "Level"),
                              translatable_in("a tab of the editor", "Physics")};

struct Setting {
    SettingsPage page;
    std::string name;          ///< A key of the file, never translated. Within a part it is such as `attacks.2.rest`.
    std::string_view meaning;  ///< In English.
    KeyType type;  ///< A Number whose unit is a place, an offset or a blink is two numbers, and a path is pairs.
    Range range;
    std::vector<std::string_view> choices;
    std::string shown;    ///< Its value, as it would be typed.
    bool is_set = false;  ///< The file gives it. Otherwise `shown` is the default.
};

/// The Thing page is empty unless the selection is all of one kind. The Physics page begins with the mode's skill, and
/// leaves out what has no effect in that mode unless the file sets it.
std::vector<Setting> settings_on(SettingsPage page, const Snapshot& snapshot, const Selection& selection);

/// Nothing typed restores the default. A value that the reader would not accept is refused, in the reader's words.
void change_setting(Document& document, const Selection& selection, const Setting& setting, std::string_view typed);

}  // namespace coop
