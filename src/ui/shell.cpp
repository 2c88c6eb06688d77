#include "ui/shell.hpp"

#include "levels/level_file.hpp"
#include "render/backdrop.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"
#include "ui/controls.hpp"
#include "ui/widgets.hpp"

namespace coop {

void Shell::draw_farm(Canvas& canvas, float dimming) {
    if (!farm_ || farm_->area != canvas.area) {
        Canvas& farm = farm_.emplace(Canvas{.area = canvas.area});
        const Loaded loaded = load_level(data / "assets/title.toml");
        if (loaded.level) draw_start(farm, covering_view(loaded.level->bounds, canvas.area), *loaded.level);
        if (!loaded.level) draw_backdrop(farm, {}, find_theme("", Mode::Platform), Mode::Platform, {}, 0);
    }
    canvas.commands.insert(canvas.commands.end(), farm_->commands.begin(), farm_->commands.end());
    if (dimming > 0) canvas.fill(canvas.area, ink::outline.faded(dimming));
}

bool Shell::toggles_overlay(const Input& input) const {
    constexpr int pad_back = 4;
    return input.toggles_overlay() || (input.type == Input::PadDown && input.code == pad_back && !bound_action(input));
}

std::optional<Action> Shell::bound_action(const Input& input) const {
    const bool is_shared = input.is_key() && seats.share_keyboard();
    const std::optional<Action> shared = is_shared ? action_of(input, profile.settings.shared_keys) : std::nullopt;
    return shared ? shared : action_of(input, profile.settings.bindings);
}

}  // namespace coop
