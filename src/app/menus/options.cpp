#include "app/menus/options.hpp"

#include <fmt/format.h>

#include "app/menus/bindings.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

Button slider(std::string label, int& percent, int least) {
    return {std::move(label),
            {},
            [&percent, least] { percent = percent >= 100 ? least : std::min(100, percent + 10); },
            fmt::format("{}%", percent),
            [&percent, least](int way) { percent = std::clamp(percent + 10 * way, least, 100); }};
}

Button toggle(std::string label, bool& on) {
    return {std::move(label), {}, {}, on ? "On" : "Off", [&on](int) { on = !on; }};
}

}  // namespace

std::vector<Button> OptionsScreen::buttons() {
    Settings& s = app.profile.settings;
    return column({slider("Music", s.music, 0),
                   slider("Sound effects", s.effects, 0),
                   toggle("Full screen", s.full_screen),
                   toggle("Screen shake", s.shake),
                   toggle("Flashes", s.flashes),
                   toggle("Race your best run", s.ghost),
                   slider("Game speed (assist)", s.speed, 50),
                   toggle("Endless lives (assist)", s.endless_lives),
                   {"Keys and buttons", {}, [this] { app.open<BindingsScreen>(); }},
                   {"Back", {}, [this] { app.close(); }}},
                  {380, 118, 520, 43}, 9);
}

void OptionsScreen::draw_behind(Canvas& canvas) {
    draw_farm(canvas, 0.45F);
    draw_heading(canvas, "Options", {640, 46}, 38);
    draw_sign(canvas, {356, 96, 568, 558});
    draw_footer(canvas, "Left, right: change      Times set with an assist are marked as assisted");
}

}  // namespace coop
