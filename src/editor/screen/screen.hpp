#pragma once

#include <utility>

#include "editor/background.hpp"
#include "editor/panels/checks_panel.hpp"
#include "editor/panels/palette_panel.hpp"
#include "editor/panels/settings_panel.hpp"
#include "editor/screen/panes.hpp"
#include "editor/storage.hpp"
#include "editor/workshop.hpp"
#include "platform/watcher.hpp"

namespace coop {

/// The level editor. input.cpp turns input into edits, arrangement.cpp lays the window out, screen.cpp draws and
/// starts test runs, and saving.cpp sees that no work is lost.
class EditorScreen : public Within<Screen, Workshop> {
public:
    /// `why_not_editable(path)` must be empty. Unless it `recovers`, work that was left there waits for another time.
    EditorScreen(Workshop& app, const std::filesystem::path& path, bool recovers);

    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    void come_to_top() override { space_held_ = false; }
    bool wants_text() const override { return settings_.is_typing(); }
    Rect text_caret() const override { return settings_.caret(); }
    std::optional<Subject> subject() override;
    bool may_quit() override;
    void settle() override { write_recovery(); }
    void leave() override { write_recovery(); }

    /// Takes a whole new text, which was typed outside the editor, as a step that can be undone.
    void take_text(std::string bytes);
    /// Returns whether it is saved. If not, the author has been told why, or asked something.
    bool save();

    const Editor& editor() const { return editor_; }
    const std::filesystem::path& path() const { return storage_.path(); }
    /// The level as the author sees it, with what they have typed in a field and not yet entered.
    std::string work() const { return settings_.bytes_with_typing(); }
    /// Goes up whenever `work` may have changed.
    std::uint64_t version() const { return editor_.document.version() + settings_.version(); }
    /// Whether the level will be there, as it is, after a restart.
    bool is_saved() const;
    const Solution* solution() const { return solver_.solution(); }
    /// The buttons of the bars and of the open panels, where they now are, which may be out of sight.
    std::vector<Button> controls();

private:
    /// In a window with no room for the panels beside the level, they open one at a time.
    enum class Drawer : std::uint8_t { None, Menu, Palette, Settings, Checks };

    void dispatch(const Input& input);
    void press_pointer(const Input& input);
    void release_pointer(const Input& input);
    bool scroll_panel(Input input);
    void turn_wheel(const Input& input);
    void press_while_typing(const Input& input);
    void press_with_ctrl(const Input& input);
    void press_key(const Input& input);
    void copy_selected(bool cutting);

    BarKey tool_key(Tool tool);
    std::vector<BarKey> file_keys();
    std::vector<BarKey> tool_keys();
    BarKey undo_key();
    BarKey redo_key();
    std::vector<BarKey> play_keys();
    std::vector<BarKey> view_keys();
    std::vector<BarKey> selection_keys();
    BarKey drawer_key(Drawer drawer, std::string name);

    /// Lays the window out, and gives the level what is left.
    std::vector<Pane> arrange();
    Rect dock_panels(std::vector<Pane>& panes, Rect rest);
    Rect open_drawer(std::vector<Pane>& panes, Rect rest);
    void add_settings(std::vector<Pane>& panes, Rect place);
    Element top_bar();
    Element bottom_bar();
    Element menu_drawer();
    Element unreadable_notice() const;
    bool by_touch() const { return screens.display.device == Device::Touch; }
    bool has_drawers() const;
    bool is_arranged() const { return arranged_for_ == std::pair(screens.display.area, screens.display.text_scale); }

    std::string file_state() const;
    Element status_lines() const;
    void draw_tip(Canvas& canvas, const std::string& tip) const;
    std::string pointer_place() const;
    std::string pointer_help() const;
    void test(bool from_pointer);
    void note_win(std::int32_t ticks);
    /// There is one from a winning test run until the level is changed.
    std::optional<BarKey> par_key();

    /// Whether leaving with those bytes would lose anything. An untouched template or link does not count.
    bool is_at_risk(const std::string& bytes) const;
    bool has_work() const { return is_at_risk(editor_.document.bytes()); }
    /// How far the last save has got.
    Storing storing() const { return awaits_storing_ ? screens.storing() : Storing::Done; }
    void note_saved(const std::string& message);
    void follow_storing();
    void ask_to_save_as();
    /// Returns why it could not, or an empty string.
    std::string save_as(const std::string& name);
    void offer_recovery();
    void keep_recovery(double seconds);
    void write_recovery();
    /// Returns whether the author has been asked something.
    bool follow_file();
    void close();
    void ask_before(const std::function<void()>& leaving);

    std::filesystem::path opened_as_;
    Storage storage_;
    Editor editor_;
    SettingsPanel settings_{editor_};
    Scroller palette_scroller_, checks_scroller_, menu_scroller_;
    std::vector<Scroller*> open_scrollers_;
    Drawer drawer_ = Drawer::None;
    std::pair<Rect, float> arranged_for_;  ///< The canvas's area and size of text.
    std::optional<Point> pressed_at_;      ///< Where the pointer went down off the level, unless it has scrolled since.
    std::string last_copy_;                ///< For the Paste key, which cannot ask for the system's clipboard.
    BackgroundSolver solver_{app.background};
    Watcher watcher_;
    std::string unchanged_;  ///< The bytes as last opened, saved or taken from the file.
    std::optional<Recovered> recovered_;
    std::uint64_t version_kept_;  ///< The version that the recovery file holds.
    std::optional<std::uint64_t> version_won_;
    std::int32_t par_on_offer_ = 0;  ///< In ticks.
    double seconds_unkept_ = 0;
    int dragging_button_ = 0;
    bool awaits_storing_ = false;
    Storing last_outcome_ = Storing::Done;  ///< Of storing. It is never Pending.
    bool space_held_ = false, discarding_ = false, save_failed_ = false, recovery_failed_ = false;
};

}  // namespace coop
