// What the screens of play, the lab and the editor all share.
#pragma once

#include <chrono>
#include <cstdint>

#include "platform/new_file.hpp"
#include "run/clock.hpp"
#include "ui/catalogue.hpp"
#include "ui/menu.hpp"
#include "ui/profile.hpp"
#include "ui/seats.hpp"

namespace coop {

/// What the screens can ask of the machine. The defaults serve tests.
struct Host {
    std::function<std::string(int key)> key_name = [](int key) { return "key " + std::to_string(key); };
    std::function<void(const std::string&)> log = [](const std::string&) {};
    /// The date in UTC, and a number that differs each time. They seed the coin rush.
    std::function<std::chrono::sys_days()> today = [] { return std::chrono::sys_days{}; };
    std::function<std::uint32_t()> random = [count = 0U]() mutable { return ++count; };
    bool can_quit = true;  ///< A browser's tab is closed by the player, not by the game.
    bool can_fill_screen = true;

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
};

/// The open screens, with the player's files and the machine's services.
class Shell : public ScreenStack {
public:
    /// `data` holds `assets` and `levels`.
    Shell(const std::filesystem::path& data, const std::filesystem::path& player_folder)
        : data(data), profile(player_folder), catalogue{data / "levels", profile.levels_folder()} {}

    /// As `ScreenStack::open`, for a screen that needs the Shell.
    template <class Type, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Type>(*this, std::forward<Arguments>(arguments)...));
    }
    /// Opens a menu of levels, which are listed afresh whenever it comes to the top.
    virtual void choose_level(std::string title, std::function<std::vector<LevelGroup>()> list,
                              std::function<void(const std::filesystem::path&)> chosen) = 0;

    std::optional<Action> bound_action(const Input& input) const override;
    /// The overlay's keys do, and so does the gamepad's Back unless the player has given it an action.
    bool toggles_overlay(const Input& input) const;

    /// The farm that lies behind the menus.
    void draw_farm(Canvas& canvas, float dimming = 0.45F);

    const std::filesystem::path data;
    Profile profile;
    const Catalogue catalogue;
    Host host;
    Seats seats;
    ReadTime now = [] { return 0.0; };  ///< The clock that came with this frame.

    bool debug = false;  ///< The overlay is on.

private:
    void log(const std::string& warning) override { host.log(warning); }

    float text_scale() const override { return static_cast<float>(profile.settings.text_size) / 100; }

    std::optional<Canvas> farm_;
};

/// A Screen or a Menu that knows its stack as an `Owner`: the Shell, or something that is built on it.
template <class Base, class Owner = Shell>
class Within : public Base {
public:
    explicit Within(Owner& app) : Base(app), app(app) {}

protected:
    Owner& app;
};

using ShellScreen = Within<Screen>;
using ShellMenu = Within<Menu>;

}  // namespace coop
