#include "ui/dialogs.hpp"

#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr Rect prompt_sign{320, 190, 640, 340}, prompt_field{350, 322, 580, 44};

void draw_dialog(Canvas& canvas, Rect sign, const std::string& title, const std::string& text) {
    canvas.fill(canvas.area, ink::night.faded(ink::veil));
    draw_sign(canvas, sign);
    draw_fitted(canvas, title, {sign.centre().x, sign.y + 42}, 28, 600, ink::outline, Align::Centre);
    draw_paragraph(canvas, text, {sign.centre().x, sign.y + 72}, 580, 17, ink::soft, Align::Centre);
}

}  // namespace

void ask(ScreenStack& screens, std::string title, std::string text, std::vector<Question::Answer> answers) {
    screens.open<Question>(std::move(title), std::move(text), std::move(answers));
}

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

void Question::draw_behind(Canvas& canvas) { draw_dialog(canvas, sign(), title_, text_); }

void NamePrompt::handle(const Input& input) {
    if (field_.handle(input, screens.copied)) {
        if (input.type != Input::PointerMove && input.type != Input::PointerUp) complaint_.clear();
        return;
    }
    // Space and the letters are typing here, whatever they are bound to.
    if (input.type != Input::KeyDown || input.code == scan::escape) return Menu::handle(input);
    if (input.is_enter() && !input.repeat) accept();
}

void NamePrompt::accept() {
    complaint_ = accept_(field_.text());
    if (complaint_.empty()) screens.close();
}

std::vector<Button> NamePrompt::buttons() {
    return {{tr("OK"), {350, 464, 284, 46}, [this] { accept(); }},
            {tr("Cancel"), {646, 464, 284, 46}, [this] { screens.close(); }}};
}

void NamePrompt::draw_behind(Canvas& canvas) {
    const float middle = prompt_sign.centre().x;
    draw_dialog(canvas, prompt_sign, title_, text_);
    draw_paragraph(canvas, complaint_, {middle, prompt_field.bottom() + 12}, 580, 15, ink::barn, Align::Centre);

    canvas.fill(prompt_field.grown(2), ink::outline, 10);
    canvas.fill(prompt_field, ink::white, 8);
    field_.draw(canvas, prompt_field, 20);
}

}  // namespace coop
