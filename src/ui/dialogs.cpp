#include "ui/dialogs.hpp"

#include "language/translate.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

Page dialog(const std::string& title, const std::string& text, Element rest) {
    return {.body = at_most(640, on_a_sign(column({excerpt(title, TextStyle::Title),
                                                   paragraph(text, TextStyle::Body, ink::soft), std::move(rest)})))};
}

}  // namespace

void ask(ScreenStack& screens, std::string title, std::string text, std::vector<Question::Answer> answers) {
    screens.open<Question>(std::move(title), std::move(text), std::move(answers));
}

Page Question::page() {
    Elements answers;
    for (const Answer& answer : answers_) {
        answers.emplace_back(Button{answer.label, {}, [this, then = answer.then] {
                                        screens.close();
                                        if (then) then();
                                    }});
    }
    // A low screen has no space for a column of them.
    return dialog(
        title_, text_,
        screens.display.area.h < 500 ? grid(std::move(answers), 260) : at_most(440, column(std::move(answers))));
}

void Question::draw_behind(Canvas& canvas) { draw_veil(canvas); }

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

Page NamePrompt::page() {
    const float size = screens.display.size_of(TextStyle::Label);
    const Element field = drawing(std::max(least_target, 2 * size), [this, size](Canvas& canvas, Rect rect) {
        canvas.fill(rect.grown(2), ink::outline, 10);
        canvas.fill(rect, ink::white, 8);
        field_.draw(canvas, rect, size);
    });
    return dialog(title_, text_,
                  column({field, paragraph(complaint_, TextStyle::Note, ink::barn),
                          line({Button{tr("OK"), {}, [this] { accept(); }},
                                Button{tr("Cancel"), {}, [this] { screens.close(); }}})}));
}

void NamePrompt::draw_behind(Canvas& canvas) { draw_veil(canvas); }

}  // namespace coop
