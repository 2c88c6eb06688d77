// Everything round the rules: a stack of screens, and what they share. It knows nothing of SDL. A back end drives it
// through app/frame.hpp.
#pragma once

#include <chrono>
#include <cstdint>

#include "app/campaign/campaign.hpp"
#include "app/catalogue.hpp"
#include "app/profile.hpp"
#include "app/sounds.hpp"
#include "editor/background.hpp"
#include "platform/new_file.hpp"
#include "run/clock.hpp"
#include "ui/screen_stack.hpp"

namespace coop {

/// What the screens can ask of the machine. The defaults serve tests.
struct Host {
    std::function<std::string(int key)> key_name = [](int key) { return "key " + std::to_string(key); };
    std::function<void(const std::string&)> log = [](const std::string&) {};
    /// The date in UTC, and a number that differs each time. They seed the coin rush.
    std::function<std::chrono::sys_days()> today = [] { return std::chrono::sys_days{}; };
    std::function<std::uint32_t()> random = [count = 0U]() mutable { return ++count; };
    bool can_quit = true;  ///< A browser's tab is closed by the player, not by the game.

    std::vector<std::string> languages{"en"};  ///< The codes of those on offer.
    std::string system_language = "en";
    /// Gets that language's words and calls `use_translations`, at once or when they arrive.
    std::function<void(const std::string& code)> load_language = [](const std::string&) {};

    /// Hands a finished file to the player, as a download does, and never in place of another. `name` is a stem from
    /// `file_stem_for` and an ending. The result's path is for showing.
    std::function<Written(const std::string& name, std::string_view bytes)> export_file = [](const std::string& name,
                                                                                             std::string_view) {
        return Written{name, "there is nowhere to put it"};
    };

    /// Puts a link with that fragment on the clipboard, and then says `done`. Only a page has an address of its own for
    /// one.
    std::function<void(const std::string& fragment, const std::string& done)> copy_link;

    /// Solves and reads levels for the editor, between frames.
    std::shared_ptr<Background> background = threaded_background();
};

class App : public ScreenStack {
public:
    /// `data` holds `assets` and `levels`.
    App(const std::filesystem::path& data, const std::filesystem::path& player_folder);

    void handle(const Input& input);
    /// Returns whether a new frame should be drawn.
    bool update(double seconds);

    /// Lets every screen write what is unsaved, and ends at once. Not for screens to call.
    void quit();

    /// As `ScreenStack::open`, for a screen that needs the whole App.
    template <class Type, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Type>(*this, std::forward<Arguments>(arguments)...));
    }

    std::optional<Action> bound_action(const Input& input) const override;
    /// The overlay's keys do, and so does the gamepad's Back unless the player has given it an action.
    bool toggles_overlay(const Input& input) const;
    bool is_pointer_in_use() const { return pointer_seconds_left_ > 0; }

    /// The campaign as the player now stands in it.
    Campaign campaign() { return campaign_reader_.read(catalogue, profile.progress(), profile.settings.open_all); }

    const std::filesystem::path data;
    Profile profile;
    const Catalogue catalogue;
    Host host;
    ReadTime now = [] { return 0.0; };  ///< The clock that came with this frame.

    std::string map_focus;  ///< The id of the level that the world map should go to when it next shows.

    bool debug = false;       ///< The overlay is on.
    bool pad_in_use = false;  ///< The last press was on a gamepad, so prompts name its buttons.
    bool failed = false;      ///< Something that was asked for on the command line could not be done.

private:
    void log(const std::string& warning) override { host.log(warning); }

    /// Shows what another window or an import has changed.
    void follow_profile(double seconds);

    CampaignReader campaign_reader_;
    int edition_ = profile.edition();
    std::string language_ = profile.settings.language;
    double pointer_seconds_left_ = 0;
};

/// A screen that needs the whole App.
class AppScreen : public Screen {
public:
    explicit AppScreen(App& app) : Screen(app), app(app) {}

protected:
    App& app;
};

}  // namespace coop
