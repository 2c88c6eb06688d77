#include "lab/mistakes/mistake_menu.hpp"

#include <utility>

#include "lab/mistakes/comparison.hpp"
#include "language/translate.hpp"
#include "ui/widgets.hpp"

namespace coop {

MistakeMenu::MistakeMenu(ScreenStack& stack, Mistake present, std::function<void(Mistake)> restart_with)
    : Menu(stack), restart_with_(std::move(restart_with)) {
    selected = static_cast<std::size_t>(present);
}

std::vector<Button> MistakeMenu::buttons() {
    std::vector<Button> all;
    const auto add = [&](Mistake mistake) {
        const auto choose = [this, mistake] {
            screens.close();
            restart_with_(mistake);
        };
        all.push_back({mistake_label(mistake), {}, choose});
    };
    for (const Mistake mistake : all_mistakes) add(mistake);
    add(Mistake::None);
    return old_column(std::move(all), {190, 136, 220, 40}, 6);
}

void MistakeMenu::draw_behind(Canvas& canvas) {
    canvas.fill(canvas.area, ink::night.faded(0.4F));
    draw_heading(canvas, tr("Make a mistake"), {640, 72}, 40);
    draw_sign(canvas, {166, 114, 948, 544});
    const std::vector<Button> all = buttons();
    for (std::size_t n = 0; n < all.size(); ++n) {
        const Point at{all[n].rect.right() + 20, all[n].rect.centre().y};
        canvas.text(canvas.shortened(method_text(static_cast<Mistake>(n)), 16, 664), at, 16,
                    n == selected ? ink::outline : ink::soft);
    }
    draw_keys_footer(canvas, tr("Enter: start this level again with it      Esc: back"));
}

}  // namespace coop
