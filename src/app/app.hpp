// Everything round the rules. It knows nothing of SDL: a back end drives it through `run_frame`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/campaign/campaign.hpp"
#include "editor/workshop.hpp"
#include "ui/sounds.hpp"

namespace coop {

/// A shake of a gamepad.
struct Rumble {
    float strength = 0;  ///< From 0 to 1.
    int milliseconds = 0;
    int device = 0;  ///< As in `Input`.
};

class App : public Workshop {
public:
    using Workshop::Workshop;

    void handle(const Input& input);
    /// Returns whether a new frame should be drawn.
    bool update(double seconds);
    void draw(Canvas& canvas);

    /// Makes the top screen deaf to the play keys until they have been let alone for a moment, so that a press that was
    /// meant for the game chooses nothing. Whatever interrupts play does this without asking.
    void wait_for_keys_to_rest() { waits_for_rest_ = rest_seconds_left_ > 0; }
    bool waits_for_keys_to_rest() const { return waits_for_rest_; }

    /// Lets every screen write what is unsaved, and ends at once. Not for screens to call.
    void quit();

    /// As `ScreenStack::open`, for a screen that needs the whole App.
    template <class Type, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Type>(*this, std::forward<Arguments>(arguments)...));
    }

    void choose_level(std::string title, std::function<std::vector<LevelGroup>()> list,
                      std::function<void(const std::filesystem::path&)> chosen) override;

    void open_test_run(Loaded level, TestRun run) override;
    void copy_shown_link() override;

    /// Whether the back end has a touch screen's controls on show.
    void set_touch(bool by_touch);
    bool is_by_touch() const { return by_touch_; }

    /// Where that player's stick or thumb is now, as in `Input`.
    Point lean(std::size_t player = 0) const;

    /// Shakes that player's gamepad, if one is in use and the options allow. Of several shakes in one frame, the
    /// strongest counts.
    void rumble(std::size_t player, Rumble wish);
    std::vector<Rumble> take_rumbles() { return std::exchange(rumbles_, {}); }

    bool is_pointer_in_use() const { return pointer_seconds_left_ > 0; }

    /// The campaign as the player now stands in it.
    Campaign campaign();

    std::string map_focus;  ///< The id of the level that the world map should go to when it next shows.

    bool failed = false;  ///< Something that was asked for on the command line could not be done.

private:
    /// Shows what another window or an import has changed.
    void follow_profile(double seconds);
    void follow_lean(const Input& input);
    /// Returns whether `input` was spent on joining.
    bool follow_seats(const Input& input);
    void notice_device(const Input& input);
    /// Call whenever the top screen may have changed.
    void notice_interruption();
    /// Notes any use of the play keys, and returns whether `input` is a press that must be ignored.
    bool is_stray_press(const Input& input);

    CampaignReader campaign_reader_;
    int edition_ = profile.edition();
    std::string language_ = profile.settings.language;
    double pointer_seconds_left_ = 0;
    double rest_seconds_left_ = 0;  ///< Until the play keys count as let alone.
    std::vector<Rumble> rumbles_;
    std::map<int, Point> leans_;  ///< By device.
    int last_leant_ = 0;
    int last_pad_ = 0;
    bool by_touch_ = false;
    bool was_in_play_ = false, waits_for_rest_ = false;
};

using AppScreen = Within<Screen, App>;
using AppMenu = Within<Menu, App>;

// One turn of the main loop. A back end, such as sdl/window.cpp, gathers a FrameInput, calls `run_frame`, and carries
// out the FrameOutput.

struct FrameInput {
    std::vector<Input> inputs;          ///< Since the last frame, in order.
    double seconds = 0;                 ///< Since the last frame.
    ReadTime now = [] { return 0.0; };  ///< Times the ticks, so that heavy ones cannot hold up the frame.
    bool must_draw = false;             ///< The window has lost its picture or changed its size.
    bool minimised = false;
    bool by_touch = false;              ///< Controls are on the screen, so prompts name no keys.
    std::optional<WindowSize> resized;  ///< The new size of a window that is not full screen.
};

/// How the app would like the window to be.
struct WindowWishes {
    std::string title = "Coin-Coop";
    bool full_screen = false;
    bool text_input = false;  ///< Keys should also arrive as `Input::Typed`, through any input method.
    Rect text_caret;          ///< On the canvas. An input method lists its candidates beside it.
    bool pointer = true;      ///< The mouse pointer is shown.
    bool screensaver = true;  ///< It may start.
};

struct AudioOutput {
    std::vector<Sound> sounds;                 ///< To start now.
    std::optional<Tune> tune;                  ///< What should be playing.
    int effects_volume = 0, music_volume = 0;  ///< Per cent.
    bool paused = false;                       ///< The tune waits where it is.
};

struct FrameOutput {
    bool drawn = false;  ///< The canvas holds a new picture. If not, the last one is still right.
    bool idle = false;   ///< Nothing is moving, so the next frame need not be prompt.
    AudioOutput audio;
    WindowWishes window;
    std::optional<std::string> copied;  ///< To put on the system's clipboard.
    std::vector<Rumble> rumbles;        ///< To start now.
};

/// Handles the input, runs the ticks that are due, and draws on `canvas` if anything has changed. The back end sets
/// the canvas's `area`, `density` and `measure`, and calls this until `app.is_done()`, or ends early with `app.quit()`.
FrameOutput run_frame(App& app, const FrameInput& input, Canvas& canvas);

}  // namespace coop
