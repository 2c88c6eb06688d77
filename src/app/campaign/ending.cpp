#include "app/campaign/ending.hpp"

#include <algorithm>

#include "app/campaign/goals.hpp"
#include "language/translate.hpp"
#include "render/backdrop.hpp"
#include "render/hats.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// At sunset the chicken leads the chicks that it has rescued, or as many as fit, to the open coop.
void draw_homecoming(Canvas& canvas, int chicks, Hat hat) {
    constexpr float tile = 128;
    const Rect area = canvas.area;
    const float scale = canvas.is_small() ? 0.6F : 1, ground = area.bottom() - 60 * scale;
    const auto standing = [&](Art art, float from_right, float size, float hop = 0) {
        return Sprite{
            art, {area.right() - from_right * scale, ground - (size + hop - 2) * scale, size * scale, size * scale}};
    };
    draw_backdrop(canvas, {}, find_theme("sunset", Mode::Platform), Mode::Platform, View{}.covering(area), 0);
    canvas.tile({"sunset-wall"}, {0, ground, area.w, tile}, {0, ground, tile, tile});
    canvas.tile({"sunset-wall-top"}, {0, ground - 8, area.w, 32}, {0, ground - 8, tile, 32});
    canvas.sprite(standing({"exit-open"}, 230, 210));
    draw_in_hat(canvas, standing({"chicken-run", 1}, 330, 96), hat);
    for (int n = 0; n < chicks; ++n) {
        const bool hops = n % 3 == 1;
        canvas.sprite(standing({hops ? "chick-hop" : "chick"}, 380 + 42 * static_cast<float>(n), 48, hops ? 16 : 0));
    }
}

}  // namespace

EndingScreen::EndingScreen(App& app) : AppMenu(app) {
    app.wait_for_keys_to_rest();
    for (const World& world : app.campaign()) {
        for (const Stop& stop : world.stops) {
            ++levels_;
            if (stop.finished) ++won_;
            total_ticks_ += shown(stop.record).ticks;
            chicks_ += stop.chicks;
            chicks_home_ += stop.chicks_home_with(stop.record);
            const std::array<LevelGoal, 3> goals = goals_of(stop.record, stop.standards);
            for (std::size_t n = 0; n < goals.size(); ++n) goals_met_[n] += goals[n].met ? 1 : 0;
        }
    }
}

Page EndingScreen::page() {
    const std::string time = clock_text(static_cast<std::int32_t>(std::min<std::int64_t>(total_ticks_, INT32_MAX)));
    const std::array<LevelGoal, 6> totals{
        {{{"exit-open"}, tr("Levels won: {count} of {all}", {{"count", won_}, {"all", levels_}}), true},
         {{"clock"}, tr("Best times added up: {time}", {{"time", time}}), true},
         {{"chick"}, tr("Chicks brought home: {count} of {all}", {{"count", chicks_home_}, {"all", chicks_}}), true},
         {{"medal-gold"}, tr("Gold medals: {count} of {all}", {{"count", goals_met_[0]}, {"all", levels_}}), true},
         {{"heart"}, tr("Won unhurt: {count} of {all}", {{"count", goals_met_[1]}, {"all", levels_}}), true},
         {{"coin", 0},
          tr("Won with every coin and chick: {count} of {all}", {{"count", goals_met_[2]}, {"all", levels_}}),
          true}}};
    Elements lines;
    for (const LevelGoal& total : totals) lines.push_back(goal_line(total, 28));
    const Element thanks = column(
        {paragraph(tr("Over the hedges, across the hills and through the night sky, one small chicken has brought the "
                      "chicks home."),
                   TextStyle::Label),
         paragraph(tr("Thank you for playing."), TextStyle::Label, ink::barn)});
    const Element leave = at_most(320, Button{tr("Back to the farm"), {}, [this] { app.close(); }});
    const Element sign = on_a_sign(column({grid({thanks, at_most(440, column(std::move(lines), 6))}, 350), leave}));
    // Translators: the heading of the game's ending.
    return {tr("Home to roost!"), at_most(app.display.is_small() ? 840 : 700, sign)};
}

void EndingScreen::draw_behind(Canvas& canvas) {
    draw_homecoming(canvas, chicks_home_, hat_with_id(app.profile.settings.hat));
    for (int n = 0; n < 160; ++n) {
        const auto random = [&](int part, float most) {
            return most * static_cast<float>(scatter(n, part) % 1000) / 1000;
        };
        canvas.fill({random(0, canvas.area.w), random(1, 0.6F * canvas.area.h), 5 + random(2, 6), 5 + random(3, 6)},
                    key_colours[static_cast<std::size_t>(n % 5)]);
    }
}

}  // namespace coop
