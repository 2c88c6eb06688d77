#include "ui/question.hpp"

#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {

Rect Question::sign() const {
    // Buttons are placed before there is a font to measure with, so this uses a bare Canvas's wide estimate.
    const auto lines = static_cast<float>(Canvas{}.wrap(text_, 17, 560).size());
    return around(screen.centre(), 640, 104 + 24 * lines + 58 * static_cast<float>(answers_.size()));
}

std::vector<Button> Question::buttons() {
    std::vector<Button> all;
    for (const Answer& answer : answers_) {
        all.push_back({answer.label, {}, [this, then = answer.then] {
                           screens.close();
                           if (then) then();
                       }});
    }
    const float top = sign().bottom() - 14 - 58 * static_cast<float>(all.size());
    return column(std::move(all), {sign().centre().x - 220, top, 440, 46});
}

void Question::draw_behind(Canvas& canvas) {
    canvas.fill(canvas.area, ink::night.faded(ink::veil));
    draw_sign(canvas, sign());
    draw_fitted(canvas, title_, {sign().centre().x, sign().y + 42}, 28, 600, ink::outline, Align::Centre);
    draw_paragraph(canvas, text_, {sign().centre().x, sign().y + 72}, 580, 17, ink::soft, Align::Centre);
}

}  // namespace coop
