#include "app/menus/ending.hpp"

#include <fmt/format.h>

#include "files/level_file.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scatter.hpp"
#include "ui/widgets.hpp"

namespace coop {

EndingScreen::EndingScreen(App& app) : AppMenu(app) {
    for (const std::filesystem::path& path : app.catalogue.campaign()) {
        const std::int32_t ticks = shown(app.profile.record_of(app.catalogue.id_of(path))).ticks;
        ++levels_;
        if (ticks == 0) continue;
        ++won_;
        total_ticks_ += ticks;
        if (const Loaded loaded = load_level(path); loaded.level) ++medals_[medal_for(ticks, loaded.level->par)];
    }
}

std::vector<Button> EndingScreen::buttons() {
    return {{"Back to the farm", {480, 470, 320, 50}, [this] { app.close(); }}};
}

void EndingScreen::draw_behind(Canvas& canvas) {
    draw_farm(canvas, 0);
    for (int n = 0; n < 160; ++n) {
        const auto random = [&](int part, std::uint32_t most) { return static_cast<float>(scatter(n, part) % most); };
        canvas.fill({random(0, 1280), random(1, 560), 5 + random(2, 6), 5 + random(3, 6)},
                    key_colours[static_cast<std::size_t>(n % 5)]);
    }
    draw_heading(canvas, "Home to roost!", {640, 96}, 62);
    draw_sign(canvas, {340, 170, 600, 376});
    draw_paragraph(canvas,
                   "Over the hedges, across the hills and through the evening sky, one small chicken has brought the "
                   "coins home. Thank you for playing.",
                   {640, 196}, 530, 19, ink::outline, Align::Centre);
    const std::string time = clock_text(static_cast<std::int32_t>(std::min<std::int64_t>(total_ticks_, INT32_MAX)));
    canvas.text(fmt::format("{} of {} levels won, in {} all told", won_, levels_, time), {640, 316}, 19, ink::soft,
                Align::Centre);
    float x = 470;
    for (const Medal medal : all_medals) {
        canvas.sprite({medal_art(medal), around({x, 396}, 64, 64)});
        canvas.text(std::to_string(medals_[medal]), {x + 38, 396}, 30, ink::outline);
        x += 150;
    }
}

}  // namespace coop
