#pragma once

#include "editor/panels/keys.hpp"
#include "editor/panels/settings.hpp"
#include "editor/tools/editor.hpp"
#include "ui/scroller.hpp"
#include "ui/text_field.hpp"

namespace coop {

/// The pages of settings, and typing a value into one.
class SettingsPanel {
public:
    explicit SettingsPanel(Editor& editor) : editor_(editor) {}

    Element tabs();
    /// A column with a row for each setting of the open page. `selection_keys` follow those of the Thing page.
    Element rows(std::vector<BarKey> selection_keys);
    /// Turns to the Thing page when something has just been selected, and away from it when nothing is.
    void follow_selection();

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
    /// The name of the setting being typed in, or nothing.
    std::string_view typed_name() const { return typing_ ? std::string_view(typing_->setting.name) : ""; }

    Scroller scroller;
    bool wants_revealing = false;  ///< The field being typed in should be scrolled into sight.

private:
    struct Typing {
        Setting setting;
        TextField field;
    };

    /// Whether the Thing page is open for a block, which has no settings.
    bool shows_block() const { return page_ == SettingsPage::Thing && editor_.selection.block; }
    Element caption(bool has_settings) const;
    Element row(const Setting& setting);
    Element under_field(const Setting& setting);
    Element edge_rows();
    void turn_to(SettingsPage page);
    void choose(const Setting& setting, int way);
    void draw_field(Canvas& canvas, const Setting& setting, Rect field, bool pointed);
    std::vector<Setting> settings() const {
        return shows_block() ? std::vector<Setting>{} : settings_on(page_, editor_.shown(), editor_.selection);
    }

    Editor& editor_;
    SettingsPage page_ = SettingsPage::Level;
    bool had_selection_ = false;
    std::optional<Typing> typing_;
    std::string complaint_;
    std::uint64_t version_ = 0;
};

}  // namespace coop
