#include "app/campaign/ending.hpp"

#include <algorithm>
#include <bit>

#include "app/campaign/goals.hpp"
#include "language/translate.hpp"
#include "render/backdrop.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

/// At sunset the chicken leads the chicks that it has rescued, or as many as fit, to the open coop.
void draw_homecoming(Canvas& canvas, int chicks) {
    constexpr float ground = 660, tile = 128;
    constexpr int most_chicks = 22;
    draw_backdrop(canvas, {}, find_theme("sunset", Mode::Platform), Mode::Platform, {0, 0, px(1280), px(720)}, 0);
    for (int n = 0; n < 10; ++n) {
        const float x = tile * static_cast<float>(n);
        canvas.sprite({{"sunset-wall"}, {x, ground, tile, tile}});
        canvas.sprite({{"sunset-wall-top"}, {x, ground - 8, tile, 32}});
    }
    canvas.sprite({{"exit-open"}, {1050, ground - 206, 210, 210}});
    canvas.sprite({{"chicken-run", 1}, {950, ground - 94, 96, 96}});
    for (int n = 0; n < std::min(chicks, most_chicks); ++n) {
        const bool hops = n % 3 == 1;
        canvas.sprite({{hops ? "chick-hop" : "chick"},
                       {900 - 42 * static_cast<float>(n), ground - (hops ? 62.F : 46.F), 48, 48}});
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
            chicks_home_ += std::popcount(stop.record.chicks);
            const std::array<LevelGoal, 3> goals = goals_of(stop.record, stop.par);
            for (std::size_t n = 0; n < goals.size(); ++n) goals_met_[n] += goals[n].met ? 1 : 0;
        }
    }
}

std::vector<Button> EndingScreen::buttons() {
    return {{tr("Back to the farm"), {480, 478, 320, 50}, [this] { app.close(); }}};
}

void EndingScreen::draw_behind(Canvas& canvas) {
    draw_homecoming(canvas, chicks_home_);
    for (int n = 0; n < 160; ++n) {
        const auto random = [&](int part, std::uint32_t most) { return static_cast<float>(scatter(n, part) % most); };
        canvas.fill({random(0, 1280), random(1, 440), 5 + random(2, 6), 5 + random(3, 6)},
                    key_colours[static_cast<std::size_t>(n % 5)]);
    }
    // Translators: the heading of the game's ending.
    draw_heading(canvas, tr("Home to roost!"), {640, 66}, 62);
    draw_sign(canvas, {290, 124, 700, 424});
    draw_paragraph(canvas,
                   tr("Over the hedges, across the hills and through the night sky, one small chicken has brought the "
                      "chicks home."),
                   {640, 140}, 640, 19, ink::outline, Align::Centre);
    canvas.text(tr("Thank you for playing."), {640, 212}, 19, ink::barn, Align::Centre);
    const std::string time = clock_text(static_cast<std::int32_t>(std::min<std::int64_t>(total_ticks_, INT32_MAX)));
    const std::array<LevelGoal, 6> totals{
        {{{"exit-open"}, tr("Levels won: {count} of {all}", {{"count", won_}, {"all", levels_}}), true},
         {{"clock"}, tr("Best times added up: {time}", {{"time", time}}), true},
         {{"chick"}, tr("Chicks brought home: {count} of {all}", {{"count", chicks_home_}, {"all", chicks_}}), true},
         {{"medal-gold"}, tr("Gold times: {count} of {all}", {{"count", goals_met_[0]}, {"all", levels_}}), true},
         {{"heart"}, tr("Won with no life lost: {count} of {all}", {{"count", goals_met_[1]}, {"all", levels_}}), true},
         {{"coin", 0},
          tr("Won with every coin and chick: {count} of {all}", {{"count", goals_met_[2]}, {"all", levels_}}),
          true}}};
    Rect line{440, 238, 530, 32};
    for (const LevelGoal& total : totals) {
        draw_goal(canvas, total, line);
        line.y += 38;
    }
}

}  // namespace coop
