#include "app/campaign/opening.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "language/translate.hpp"
#include "render/backdrop.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// When each part of the story begins, in seconds.
namespace beat {
constexpr float peek = 0.6F, leap = 1.5F, scuffle = 1.9F, wake = 2.3F, gloat = 2.6F, flee = 3.1F, chase = 3.6F;
constexpr float fade = 4.7F, end = 5;
}  // namespace beat

constexpr std::array<std::pair<float, Cue>, 10> soundtrack{{{0.2F, Cue::Chick},
                                                            {beat::peek, Cue::Growl},
                                                            {beat::leap, Cue::Lunge},
                                                            {beat::scuffle, Cue::Bale},
                                                            {beat::wake, Cue::Screech},
                                                            {beat::gloat, Cue::Chick},
                                                            {beat::flee, Cue::Dash},
                                                            {beat::chase, Cue::Flap},
                                                            {4.1F, Cue::Coin},
                                                            {4.3F, Cue::Coin}}};

// Places along the stage, from its middle.
constexpr float coop_x = -150, hen_x = -72, chicks_x = 22, crates_x = 150;
constexpr float fox_speed = 230, hen_speed = 300;

/// Where the story is played: the same strip of ground, as large as the window allows.
struct Theatre {
    /// Draws `art` standing `height` above the ground.
    void put(Art art, float x, float height, Point size, bool faces_left = false, float angle = 0,
             Colour tint = {}) const {
        const Point centre = middle + Point{x, 2 - height - size.y / 2} * scale;
        canvas.sprite({art, around(centre, size.x * scale, size.y * scale), tint, angle, faces_left});
    }

    /// From 0 to 1 as the time goes from `from` to `to`.
    float through(float from, float to) const { return std::clamp((time - from) / (to - from), 0.F, 1.F); }
    /// The height of a hop that takes that time.
    float hop(float from, float to) const { return 4 * through(from, to) * (1 - through(from, to)); }
    /// The height of hops that never end, from 0 to 1.
    float hopping(float pace, int turn) const { return std::abs(std::sin(time * pace + static_cast<float>(turn) * 2)); }
    int frame(float rate, int frames) const { return static_cast<int>(time * rate) % frames; }

    Canvas& canvas;
    float time;
    const Rect area = canvas.area;
    const float scale = std::min(area.w / 420, area.h / 250);
    const Point middle{area.centre().x, area.y + area.h*(area.w > area.h ? 0.8F : 0.68F)};
};

float hen_place(const Theatre& stage) { return hen_x + hen_speed * std::max(0.F, stage.time - beat::chase); }
float fox_place(float time) { return chicks_x + fox_speed * std::max(0.F, time - beat::flee); }

void draw_farmyard(const Theatre& stage) {
    const Rect area = stage.area;
    const float ground = stage.middle.y, tile = 64 * stage.scale;
    const Theme& theme = find_theme("hills", Mode::Platform);
    // The hills stand on the foot of their canvas, so theirs ends just under the ground.
    Canvas sky{.area = {area.x, area.y, area.w, ground - area.y + tile / 4}};
    draw_backdrop(sky, {}, theme, Mode::Platform, View{}.covering(sky.area),
                  static_cast<int>(stage.time * ticks_per_second));
    stage.canvas.commands.insert(stage.canvas.commands.end(), sky.commands.begin(), sky.commands.end());
    stage.canvas.tile(theme.from_the_side.body.art("wall"), {area.x, ground, area.w, area.bottom() - ground},
                      {0, ground, tile, tile});
    stage.canvas.tile(theme.top.art("wall-top"), {area.x, ground - tile / 16, area.w, tile / 4},
                      {0, ground - tile / 16, tile, tile / 4});
    stage.put({"exit-open"}, coop_x, 0, {110, 110});
}

/// They play until they see the fox in the air, and then shiver.
void draw_chicks_at_play(const Theatre& stage) {
    const bool is_scared = stage.time >= beat::leap;
    for (int n = 0; n < 3; ++n) {
        const float x = chicks_x + 30 * static_cast<float>(n - 1), up = is_scared ? 0 : 12 * stage.hopping(6, n);
        stage.put({up > 4 ? "chick-hop" : "chick"}, x + (is_scared ? 2 * stage.hopping(60, n) : 0), up, {28, 28},
                  !is_scared && n > 0);
        if (is_scared) stage.put({"alert"}, x, 30, {14, 14});
    }
}

constexpr Point fox_size{99, 63};

/// It rises behind the crates for a look, ducks, and leaps.
void draw_fox_in_wait(const Theatre& stage) {
    const float risen =
        stage.through(beat::peek, beat::peek + 0.25F) - 0.5F * stage.through(beat::leap - 0.2F, beat::leap);
    const float flown = stage.through(beat::leap, beat::scuffle);
    if (stage.time < beat::peek) return;
    stage.put(flown > 0 ? Art{"fox", 1, "boss"} : Art{"fox-stand", -1, "boss"}, std::lerp(crates_x, chicks_x, flown),
              50 * risen * (1 - flown) + 60 * stage.hop(beat::leap, beat::scuffle), fox_size, true,
              flown > 0 ? 25 - 55 * flown : 0);
}

void draw_crates(const Theatre& stage) {
    for (const Point place : {Point{-36, 0}, {0, 0}, {36, 0}, {-36, 32}, {0, 32}, {36, 32}})
        stage.put({"bale-crate"}, crates_x + place.x, place.y, {37, 34});
}

void draw_scuffle(const Theatre& stage) {
    if (stage.time < beat::scuffle || stage.time > beat::gloat + 0.25F) return;
    const float cleared = stage.through(beat::gloat, beat::gloat + 0.25F);
    const Colour tint = ink::white.faded(1 - cleared);
    for (int n = 0; n < 9; ++n) {
        const float turn = static_cast<float>(n) * 0.698F, whirl = turn + 9 * stage.time;
        const float reach = 22 + 12 * stage.hopping(17, n) + 30 * cleared;
        stage.put({"dust"}, chicks_x + 1.3F * reach * std::cos(whirl), 8 + 0.7F * reach * std::sin(whirl), {56, 56},
                  false, 0, tint);
        const float flown = 40 + 70 * std::fmod(1.7F * stage.time + turn, 1.F);
        stage.put({"feather"}, chicks_x + flown * std::cos(turn / 2), 20 + flown * std::sin(turn / 2), {14, 14}, false,
                  57 * whirl, ink::gold.faded(1 - cleared));
    }
}

/// With a sack on its back, out of which the chicks look.
void draw_fox_with_sack(const Theatre& stage) {
    const bool runs = stage.time >= beat::flee;
    const float x = fox_place(stage.time), bob = 4 * stage.hopping(runs ? 16 : 9, 0);
    for (int n = 0; n < 3; ++n) {
        const auto aside = static_cast<float>(n - 1);
        stage.put({"chick-hop"}, x - 8 + 13 * aside, bob + 68 - 4 * aside * aside + 5 * stage.hopping(13, n), {24, 24},
                  true, 18 * aside);
    }
    stage.put({"bale-sack"}, x - 8, bob + 32, {50, 46});
    stage.put(runs ? Art{"fox", stage.frame(14, 4), "boss"} : Art{"fox-stand", -1, "boss"}, x, bob, fox_size);
}

/// They fall from the sack, and lie until the hen gets to them.
void draw_spilt_coins(const Theatre& stage) {
    for (int n = 0; n < 14; ++n) {
        const float dropped = beat::flee + 0.1F * static_cast<float>(n + 1), x = fox_place(dropped) - 24;
        if (stage.time < dropped || hen_place(stage) + 20 > x) continue;
        const float landed = dropped + 0.4F;
        const float height = 46 * (1 - stage.through(dropped, landed)) + 30 * stage.hop(dropped, landed) +
                             12 * stage.hop(landed, landed + 0.25F);
        stage.put({"coin", (stage.frame(12, 6) + n) % 6}, x, height + 3, {18, 18});
    }
}

/// She sleeps through it, starts awake, and gives chase.
void draw_hen(const Theatre& stage) {
    constexpr Point size{58, 58};
    if (stage.time < beat::wake) {
        stage.put({"chicken-blink"}, hen_x, 0, size, false, 6 + 4 * std::sin(3 * stage.time));
        for (int n = 0; n < 3; ++n) {
            const float risen = std::fmod(0.6F * stage.time + static_cast<float>(n) / 3, 1.F);
            stage.put({"snore"}, hen_x + 18 + 16 * risen, 52 + 36 * risen, {13, 13}, false, 0,
                      ink::white.faded(2 - 2 * risen));
        }
    } else if (stage.time < beat::chase) {
        const float height =
            44 * stage.hop(beat::wake, beat::wake + 0.5F) + 16 * stage.hop(beat::flee, beat::chase - 0.2F);
        stage.put(height > 0 ? Art{"chicken-flap", stage.frame(16, 2)} : Art{"chicken-idle"}, hen_x, height, size);
        stage.put({"alert"}, hen_x + 6, height + 62, {26, 26});
    } else {
        for (int n = 1; n <= 3; ++n) {
            const auto behind = static_cast<float>(n);
            stage.put({"dust"}, hen_place(stage) - 16 - 16 * behind, 6 * stage.hopping(14, n), {16, 16}, false, 0,
                      ink::white.faded(1 - behind / 4));
        }
        stage.put({"chicken-run", stage.frame(18, 4)}, hen_place(stage), 0, size, false, 8);
    }
}

/// Two arrowheads, as on a player's button for the next track.
void draw_skip_button(Canvas& canvas) {
    const Rect button{canvas.area.right() - 76, canvas.area.bottom() - 64, 60, 48};
    canvas.fill(button, ink::outline.faded(0.7F), button.h / 2);
    for (const float x : {-11.F, 3.F}) {
        const Point tip = button.centre() + Point{x + 9, 0};
        for (const float y : {-9.F, 9.F}) canvas.line(tip + Point{-9, y}, tip, ink::cream, 4);
    }
    // Translators: the button that cuts the opening scene short.
    canvas.targets.push_back({tr("Skip"), button});
}

}  // namespace

void OpeningScreen::handle(const Input& input) {
    constexpr float double_click_seconds = 0.4F;
    if (input.is_press() || (input.type == Input::PointerDown && seconds_ > double_click_seconds)) app.close();
}

bool OpeningScreen::update(double seconds, bool /*on_top*/) {
    // A slow first frame must not swallow the story.
    const float before = std::exchange(seconds_, seconds_ + static_cast<float>(std::min(seconds, 0.1)));
    app.tune = seconds_ < beat::leap ? std::optional(Tune::Map) : std::nullopt;
    for (const auto& [when, cue] : soundtrack) {
        if (before < when && when <= seconds_) app.sounds.push_back({cue});
    }
    if (before < beat::end && seconds_ >= beat::end) app.close();
    return true;
}

void OpeningScreen::draw(Canvas& canvas) {
    const Theatre stage{canvas, seconds_};
    draw_farmyard(stage);
    if (seconds_ < beat::scuffle) draw_chicks_at_play(stage);
    if (seconds_ < beat::scuffle) draw_fox_in_wait(stage);
    draw_crates(stage);
    draw_spilt_coins(stage);
    if (seconds_ >= beat::gloat) draw_fox_with_sack(stage);
    draw_hen(stage);
    draw_scuffle(stage);
    draw_skip_button(canvas);
    if (seconds_ > beat::fade) canvas.fill(canvas.area, ink::night.faded(stage.through(beat::fade, beat::end)));
}

}  // namespace coop
