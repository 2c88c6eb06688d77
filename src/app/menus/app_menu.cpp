#include "app/menus/app_menu.hpp"

#include "levels/level_file.hpp"
#include "render/backdrop.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"

namespace coop {

void AppMenu::draw_farm(Canvas& canvas, float dimming) {
    if (!farm_) {
        auto farm = std::make_shared<Canvas>();
        const Loaded loaded = load_level(app.data / "assets/title.toml");
        if (loaded.level) draw_start(*farm, whole_view(loaded.level->bounds), *loaded.level);
        if (!loaded.level) draw_backdrop(*farm, {}, find_theme("", Mode::Platform), Mode::Platform, {}, 0);
        farm_ = std::move(farm);
    }
    canvas.commands.insert(canvas.commands.end(), farm_->commands.begin(), farm_->commands.end());
    if (dimming > 0) canvas.fill(canvas.area, ink::outline.faded(dimming));
}

}  // namespace coop
