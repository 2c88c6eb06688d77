#include "app/app.hpp"

#include <algorithm>
#include <utility>

#include "app/menus/level_select.hpp"
#include "app/play/play_screen.hpp"
#include "app/sharing/links.hpp"
#include "language/translate.hpp"
#include "render/liveries.hpp"
#include "ui/controls.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

/// How long the pointer counts as in use after it has moved.
constexpr double pointer_seconds = 1.5;
/// Longer than the gap between two presses of a key that is being mashed.
constexpr double rest_seconds = 0.5;

AudioOutput take_audio(App& app, bool minimised) {
    const Settings& settings = app.profile.settings;
    if (minimised) app.sounds.clear();
    return {.sounds = std::exchange(app.sounds, {}),
            .tune = settings.music > 0 ? app.tune : std::nullopt,
            .effects_volume = settings.effects,
            .music_volume = settings.music,
            .paused = minimised};
}

WindowWishes wishes_of(const App& app) {
    const Screen* top = app.top();
    const bool in_play = top != nullptr && top->is_animated();
    return {.full_screen = app.profile.settings.full_screen,
            .text_input = top != nullptr && top->wants_text(),
            .text_caret = top != nullptr ? top->text_caret() : Rect{},
            .pointer = !in_play || top->wants_pointer() || app.debug ||
                       app.is_pointer_in_use(),  // The lab inspects what is under it.
            .screensaver = !in_play};
}

}  // namespace

void App::handle(const Input& input) {
    apply_changes();
    notice_interruption();
    held.note(input);
    follow_lean(input);
    if (input.type == Input::Lean) return;
    if (top() == nullptr || held.is_leftover_repeat(input) || follow_seats(input) || is_stray_press(input)) return;
    changed_ = true;
    notice_device(input);
    if (input.type == Input::PointerMove || input.type == Input::PointerDown) pointer_seconds_left_ = pointer_seconds;

    if (input.type == Input::Close) {
        ask_to_quit();
    } else if (input.type == Input::Dropped) {
        top()->handle({Input::FocusLost});  // A level that is being played waits underneath.
        open_file(*this, input.text);
    } else if (input.type == Input::Pasted && copied && input.text != *copied) {
        handle({.type = Input::Pasted, .text = *copied});  // Copied in this same frame, so not on the clipboard yet.
    } else if (input.type == Input::Pasted && !top()->wants_text() && is_link(input.text)) {
        open_link(*this, input.text);
    } else if (input.type == Input::KeyDown && input.ctrl && !input.alt && input.letter == 'k') {
        if (!input.repeat) copy_link(*this);
    } else if (input.is_press(scan::f(11)) || (input.is_enter() && input.alt)) {
        if (!input.repeat) profile.settings.full_screen = !profile.settings.full_screen;
        profile.save_settings();
    } else {
        top()->handle(input);
    }
    if (input.type == Input::FocusLost) settle();
    apply_changes();
    notice_interruption();
}

Campaign App::campaign() {
    Campaign worlds = campaign_reader_.read(catalogue, profile.progress(), profile.settings.open_all);
    campaign_reader_.count_released_hauls(worlds, profile);
    return worlds;
}

void App::set_touch(bool by_touch) {
    if (std::exchange(by_touch_, by_touch) == by_touch) return;
    if (by_touch || device == Device::Touch) device = by_touch ? Device::Touch : Device::Keyboard;
}

void App::follow_lean(const Input& input) {
    if (input.type == Input::Lean) leans_[input.device] = input.lean;
    // A stick is never quite still, and one that lies idle must not cancel another.
    if (input.type == Input::Lean && is_leaning(input.lean)) last_leant_ = input.device;
    if (input.type == Input::PadLost) leans_.erase(input.device);
    if (input.type == Input::FocusLost) leans_.clear();
}

Point App::lean(std::size_t player) const {
    for (const auto& [stick, way] : leans_) {
        const bool is_theirs =
            seats.count() == 1 ? stick == last_leant_
                               : seats.player_of({.type = Input::Lean, .device = stick}, profile.settings) == player;
        if (is_theirs && is_leaning(way)) return way;
    }
    return {};
}

bool App::follow_seats(const Input& input) {
    const auto [what, seat] = seats.handle(input, top()->joining(), profile.settings);
    const Placeholder player{"player", what == SeatNews::Nothing ? "" : seat_name(seat)};
    switch (what) {
        case SeatNews::Offered: tell(tr("A second player? Press X on that gamepad to join.")); break;
        case SeatNews::Joined: tell(tr("{player} has joined.", {player})); break;
        case SeatNews::Unplugged: tell(tr("{player}: plug your gamepad in again, or use another.", {player})); break;
        case SeatNews::PluggedIn: tell(tr("{player} is back.", {player})); break;
        case SeatNews::Nothing:
            if (input.type == Input::PadFound) tell(tr("Gamepad connected."));
            if (input.type == Input::PadLost) tell(tr("Gamepad disconnected. Plug it in again, or use the keyboard."));
            break;
    }
    return what == SeatNews::Joined;
}

void App::notice_device(const Input& input) {
    if (input.type == Input::PadDown && input.code < touch_button(Action{})) {
        device = Device::Gamepad;
        last_pad_ = input.device;
    } else if (input.is_press() || input.type == Input::PadLost || (by_touch_ && input.type == Input::PointerDown)) {
        // A page's own buttons arrive as keys, so it is for the back end to say when the touching is over.
        device = by_touch_ ? Device::Touch : Device::Keyboard;
    }
}

void App::rumble(std::size_t player, Rumble wish) {
    if (player >= seats.count() || !profile.settings.rumble) return;
    const Sitter& sitter = seats.all()[player];
    if (seats.count() == 1 ? device != Device::Gamepad : !sitter.has_pad()) return;
    wish.device = seats.count() == 1 ? last_pad_ : sitter.pad;
    const auto same = std::ranges::find(rumbles_, wish.device, &Rumble::device);
    if (same == rumbles_.end()) return rumbles_.push_back(wish);
    if (wish.strength > same->strength) *same = wish;
}

void App::notice_interruption() {
    const auto* play = dynamic_cast<const PlayScreen*>(top());
    const bool in_play = play != nullptr && !play->is_auto_paused();
    if (in_play && !was_in_play_) rest_seconds_left_ = 0;  // Those presses were for a menu.
    if (std::exchange(was_in_play_, in_play) && (play != nullptr || top_is<Menu>())) wait_for_keys_to_rest();
    if (in_play || rest_seconds_left_ <= 0) waits_for_rest_ = false;
}

bool App::is_stray_press(const Input& input) {
    const std::optional<Action> action = bound_action(input);
    const bool is_play_key = action && action_row(*action).key != key::none && !input.ctrl && !input.alt;
    // A thumb lands on the screen itself where a touch button has just gone.
    const bool is_thumb = waits_for_rest_ && device == Device::Touch && input.type == Input::PointerDown;
    if (!is_play_key && !is_thumb) {
        const bool is_deliberate = input.is_enter() || input.is_press(scan::escape) || input.type == Input::PointerDown;
        if (is_deliberate) waits_for_rest_ = false;
        return false;
    }
    rest_seconds_left_ = rest_seconds;
    return waits_for_rest_ && input.type != Input::KeyUp && input.type != Input::PadUp;
}

void App::draw(Canvas& canvas) {
    use_control_names(control_names(profile.settings, seats, device, host.key_name));
    ScreenStack::draw(canvas);
}

bool App::update(double seconds) {
    pointer_seconds_left_ -= seconds;
    rest_seconds_left_ -= seconds;
    follow_profile(seconds);
    update_screens(seconds);
    notice_interruption();
    for (const std::string& notice : profile.take_notices()) warn(notice);
    return std::exchange(changed_, false);
}

void App::follow_profile(double seconds) {
    profile.keep_up(seconds);
    const std::string& language = profile.settings.language;
    const bool is_new_language = std::exchange(language_, language) != language;
    if (std::exchange(edition_, profile.edition()) == profile.edition()) return;
    changed_ = true;
    if (is_new_language)
        host.load_language(std::ranges::count(host.languages, language) > 0 ? language : host.system_language);
}

void App::quit() {
    apply_changes();
    close(static_cast<int>(depth()));
    apply_changes();
    profile.save_settings();
    for (const std::string& notice : profile.take_notices()) host.log(notice);
}

void App::open_test_run(Loaded level, TestRun run) {
    open<PlayScreen>(PlayRequest{.loaded = std::move(level), .mode = test_run_mode(std::move(run))});
}

void App::choose_level(std::string title, std::function<std::vector<LevelGroup>()> list,
                       std::function<void(const std::filesystem::path&)> chosen) {
    open<LevelSelect>(std::move(title), std::move(list), std::move(chosen));
}

FrameOutput run_frame(App& app, const FrameInput& input, Canvas& canvas) {
    app.now = input.now;
    if (input.resized) app.profile.settings.window = *input.resized;
    app.set_touch(input.by_touch);
    const bool reshaped = app.fit_to(canvas);
    for (const Input& each : input.inputs) app.handle(each);

    // Input, move and resolve run here, once for each tick that is due. Render follows, once for them all.
    const bool changed = app.update(input.seconds);
    const bool drawn = (changed || reshaped || input.must_draw) && !app.is_done();
    if (drawn) {
        canvas.commands.clear();
        app.draw(canvas);
    }
    return {drawn,
            !changed && !app.is_animated() && !app.waits_for_keys_to_rest(),
            take_audio(app, input.minimised),
            wishes_of(app),
            std::exchange(app.copied, {}),
            app.take_rumbles()};
}

}  // namespace coop
