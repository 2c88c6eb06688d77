// Setting `par` from the author's own win.
#include "editor/screen/screen.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

constexpr std::int32_t ticks_per_tenth = ticks_per_second / 10;

std::string seconds_literal(std::int32_t ticks) {
    const std::int32_t tenths = ticks / ticks_per_tenth;
    return number_literal(tenths / 10.0);
}

}  // namespace

void EditorScreen::note_win(std::int32_t ticks) {
    // Rounded up, so that the run itself earns the gold medal.
    par_on_offer_ = (ticks + ticks_per_tenth - 1) / ticks_per_tenth * ticks_per_tenth;
    version_won_ = editor_.document.version();
}

std::optional<Control> EditorScreen::par_button() {
    if (version_won_ != editor_.document.version() || par_on_offer_ == editor_.shown().level.par) return std::nullopt;
    const std::string seconds = seconds_literal(par_on_offer_);
    const auto set_par = [this, seconds] {
        const Snapshot& now = editor_.document.snapshot();
        editor_.document.apply(set_level_key(now.text, now.root, "par", seconds));
        editor_.document.end_step();
        screens.tell(tr("A gold medal now takes {seconds} s or less.", {{"seconds", seconds}}));
    };
    // Translators: a small button. Par is the time to beat for a gold medal.
    return bar_button(tr("Set par"), tr("{seconds} s", {{"seconds", seconds}}),
                      tr("Make the time of your last win the time to beat for a gold medal."), set_par, true);
}

}  // namespace coop
