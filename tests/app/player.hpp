// An App with a scratch folder for the player's files, driven as a window would drive it.
#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

#include "app/menus/title.hpp"
#include "app/play/play_screen.hpp"
#include "platform/disk.hpp"
#include "ui/menu.hpp"

namespace coop {

class AppTest : public testing::Test {
protected:
    AppTest() {
        std::string name = std::filesystem::temp_directory_path() / "coincoop-XXXXXX";
        folder = mkdtemp(name.data());
        relaunch();
    }
    ~AppTest() override {
        app.reset();
        std::filesystem::remove_all(folder);
    }

    void relaunch(const std::filesystem::path& data = SOURCE_DIR) { app = std::make_unique<App>(data, folder); }

    /// Saves by renaming, as careful editors do.
    std::filesystem::path save(const std::string& name, std::string_view text) const {
        std::filesystem::create_directories((folder / name).parent_path());
        EXPECT_EQ(write_file(folder / name, text), "");
        return folder / name;
    }
    std::string contents(const std::string& name) const { return read_file(folder / name).bytes; }

    void play(std::string_view level, const std::filesystem::path& record_to = {}) {
        const std::filesystem::path path = save("level.toml", level);
        app->open<PlayScreen>(
            PlayRequest{path, load_level(path), record_to, Mistake::None, std::make_unique<LevelFileMode>(false)});
        app->update(0);
        playing = dynamic_cast<PlayScreen*>(app->top());
    }

    void wait(int frames, double frame_seconds = 1.0 / 60) {
        for (int n = 0; n < frames; ++n) app->update(frame_seconds);
    }
    void hold(int key) { app->handle({Input::KeyDown, key}); }
    void release(int key) { app->handle({Input::KeyUp, key}); }
    void tap(int key) {
        hold(key);
        release(key);
    }
    void tap_button(int button) {
        app->handle({Input::PadDown, button});
        app->handle({Input::PadUp, button});
    }
    void click(Point at, int button = mouse::left) {
        app->handle({.type = Input::PointerDown, .code = button, .at = at});
        app->handle({.type = Input::PointerUp, .code = button, .at = at});
    }
    void click(std::string_view label) {
        app->update(0);
        auto& menu = dynamic_cast<Menu&>(*app->top());
        const std::vector<Button> all = menu.buttons();
        const auto found = std::ranges::find(all, label, &Button::label);
        ASSERT_NE(found, all.end()) << label << " is not on the screen, which shows:\n" << words();
        menu.select(static_cast<std::size_t>(found - all.begin()));  // It may be out of sight.
        const Rect rect = menu.buttons()[menu.selected].rect;
        click({rect.right() - 5, rect.centre().y});
    }

    /// From the title screen to the first level, past the opening.
    void start_new_game() {
        click(tr("Play"));
        tap(scan::enter);
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr) << words();
    }

    /// Chooses from More to play, going there first if the title is showing.
    void open_mode(std::string_view label) {
        app->update(0);
        if (app->top_is<TitleScreen>()) click(tr("More to play"));
        click(label);
    }

    /// Every piece of text that a frame would show, a line each.
    std::string words() const {
        Canvas canvas{.area = app->display.area};
        app->draw(canvas);
        std::string all;
        for (const Command& command : canvas.commands) {
            if (const auto* text = std::get_if<Text>(&command)) all += text->text + '\n';
        }
        return all;
    }

    const State& state() const { return playing->timeline().now(); }
    Vec chicken() const { return state().bodies[first_chicken].corner; }

    std::filesystem::path folder;
    std::unique_ptr<App> app;
    PlayScreen* playing = nullptr;
};

}  // namespace coop
