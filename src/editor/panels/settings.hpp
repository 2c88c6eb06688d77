// The values that the side panel offers. They come from the tables of kinds, level keys and tuning.
#pragma once

#include "editor/panels/cards.hpp"
#include "editor/tools/things.hpp"
#include "language/translate.hpp"
#include "levels/level_keys.hpp"
#include "ui/text_field.hpp"

namespace coop {

enum class SettingsPage : std::uint8_t { Thing, Level, Physics };
constexpr Names<3> page_names{translatable_in("a tab of the editor", "Thing"),
                              translatable_in("a tab of the editor", "Level"),
                              translatable_in("a tab of the editor", "Physics")};

struct Setting {
    SettingsPage page;
    std::string_view name, meaning;  ///< Both in English. The name is a key of the file, and is never translated.
    KeyType type;  ///< A Number whose unit is a place or an offset is two numbers, and a path is pairs.
    Range range;
    Words choices;
    std::string shown;    ///< Its value, as it would be typed.
    bool is_set = false;  ///< The file gives it. Otherwise `shown` is the default.
};

/// The Thing page is empty unless the selection is all of one kind. The Physics page begins with the mode's skill, and
/// leaves out what has no effect in that mode unless the file sets it.
std::vector<Setting> settings_on(SettingsPage page, const Snapshot& snapshot, const Selection& selection);

/// Nothing typed restores the default. A value that the reader would not accept is refused, in the reader's words.
void change_setting(Document& document, const Selection& selection, const Setting& setting, std::string_view typed);

/// The pages of settings, and typing a value into one.
class SettingsPanel {
public:
    explicit SettingsPanel(Editor& editor) : editor_(editor) {}

    void add_controls(std::vector<Control>& controls);
    void draw(Canvas& canvas) const;
    void scroll(Point at, int by) { card_.scroll(at, by, settings().size()); }
    /// Turns to the Thing page when something has just been selected, and away from it when nothing is.
    void follow_selection();

    /// Whether the Thing page is open for a block, which has no settings.
    bool shows_block() const { return page_ == SettingsPage::Thing && editor_.selection.block; }

    bool is_typing_lines() const { return typing_ && typing_->field.takes_breaks(); }
    bool is_typing() const { return typing_.has_value(); }
    /// Offers an input to the field being typed in, and returns whether that took it.
    bool type(const Input& input, std::optional<std::string>& copied);
    Rect caret() const { return typing_ ? typing_->field.caret() : Rect{}; }
    /// If the value is refused, typing goes on with the reason shown, and this returns false.
    bool accept();
    void stop_typing();
    /// The level as `accept` would leave it. Nothing is changed, so typing can go on or be cancelled.
    std::string bytes_with_typing() const;
    /// Goes up whenever that may change while the document does not.
    std::uint64_t version() const { return version_; }
    /// Accepts, and goes on to the next setting that takes typing.
    void type_next();
    const std::string& complaint() const { return complaint_; }

private:
    struct Typing {
        Setting setting;
        TextField field;
    };

    static ListCard card_for(SettingsPage page);
    void turn_to(SettingsPage page);
    void choose(const Setting& setting, int way);
    void draw_setting(Canvas& canvas, const Setting& setting, Rect row, bool pointed);
    std::vector<Setting> settings() const {
        return shows_block() ? std::vector<Setting>{} : settings_on(page_, editor_.shown(), editor_.selection);
    }

    Editor& editor_;
    SettingsPage page_ = SettingsPage::Level;
    bool had_selection_ = false;
    ListCard card_ = card_for(page_);
    std::optional<Typing> typing_;
    std::string complaint_;
    std::uint64_t version_ = 0;
};

}  // namespace coop
