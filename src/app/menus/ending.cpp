#include "app/menus/ending.hpp"

#include <fmt/format.h>

#include <bit>

#include "app/campaign/level_goals.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scatter.hpp"
#include "ui/widgets.hpp"

namespace coop {

EndingScreen::EndingScreen(App& app) : AppMenu(app) {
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
    return {{"Back to the farm", {480, 540, 320, 50}, [this] { app.close(); }}};
}

void EndingScreen::draw_behind(Canvas& canvas) {
    draw_farm(canvas, 0);
    for (int n = 0; n < 160; ++n) {
        const auto random = [&](int part, std::uint32_t most) { return static_cast<float>(scatter(n, part) % most); };
        canvas.fill({random(0, 1280), random(1, 560), 5 + random(2, 6), 5 + random(3, 6)},
                    key_colours[static_cast<std::size_t>(n % 5)]);
    }
    draw_heading(canvas, "Home to roost!", {640, 96}, 62);
    draw_sign(canvas, {290, 170, 700, 444});
    draw_paragraph(canvas,
                   "Over the hedges, across the hills and through the night sky, one small chicken has brought the "
                   "chicks home. Thank you for playing.",
                   {640, 190}, 640, 19, ink::outline, Align::Centre);
    const std::string time = clock_text(static_cast<std::int32_t>(std::min<std::int64_t>(total_ticks_, INT32_MAX)));
    const std::array<LevelGoal, 6> totals{
        {{{"exit-open"}, fmt::format("Levels won: {} of {}", won_, levels_), true},
         {{"clock"}, fmt::format("Best times added up: {}", time), true},
         {{"chick"}, fmt::format("Chicks brought home: {} of {}", chicks_home_, chicks_), true},
         {{"medal-gold"}, fmt::format("Gold times: {} of {}", goals_met_[0], levels_), true},
         {{"heart"}, fmt::format("Won with no life lost: {} of {}", goals_met_[1], levels_), true},
         {{"coin", 0}, fmt::format("Won with every coin and chick: {} of {}", goals_met_[2], levels_), true}}};
    Rect line{440, 294, 530, 32};
    for (const LevelGoal& total : totals) {
        draw_goal(canvas, total, line);
        line.y += 39;
    }
}

}  // namespace coop
