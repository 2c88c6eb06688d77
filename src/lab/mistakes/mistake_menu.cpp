#include "lab/mistakes/mistake_menu.hpp"

#include <utility>

#include "lab/mistakes/comparison.hpp"
#include "language/translate.hpp"
#include "ui/widgets.hpp"

namespace coop {

MistakeMenu::MistakeMenu(ScreenStack& stack, Mistake present, std::function<void(Mistake)> restart_with)
    : Menu(stack), restart_with_(std::move(restart_with)) {
    select(static_cast<std::size_t>(present));
}

Page MistakeMenu::page() {
    Elements all;
    const auto add = [&](Mistake mistake) {
        const auto choose = [this, mistake] {
            screens.close();
            restart_with_(mistake);
        };
        all.push_back(
            card({mistake_label(mistake), {}, choose}, column({paragraph(mistake_label(mistake), TextStyle::Label),
                                                               paragraph(method_text(mistake), TextStyle::Note)},
                                                              0)));
    };
    for (const Mistake mistake : all_mistakes) add(mistake);
    add(Mistake::None);
    return {tr("Make a mistake"), at_most(1100, on_a_sign(grid(std::move(all), 380))),
            screens.device == Device::Keyboard ? tr("Enter: start this level again with it      Esc: back") : "", true};
}

void MistakeMenu::draw_behind(Canvas& canvas) { draw_veil(canvas); }

}  // namespace coop
