#include "lab/course/card.hpp"

#include "lab/course/stage.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float card_left = course_area::card.x + 22, card_width = course_area::card.w - 44;
constexpr float ask_top = 146, why_bottom = 596, why_margin = 14, why_heading = 30;

void draw_scene_marks(Canvas& canvas, const Course& course) {
    for (std::size_t n = 0; n < course.scenes().size(); ++n) {
        const Rect mark = scene_mark(n, course.scenes().size());
        const float size = std::min(14.F, 0.7F * mark.w);
        const Rect dot = around(mark.centre(), size, size);
        if (n == course.scene_number()) canvas.fill(dot.grown(3), ink::outline, size / 2 + 3);
        const Colour undone = n == course.scene_number() ? ink::gold : rgb(0xdcc9a0);
        canvas.fill(dot, course.scenes()[n].is_done() ? ink::leaf : undone, size / 2);
    }
    const Point cross = course_area::close.centre();
    for (const float lean : {-8.F, 8.F}) canvas.line(cross - Point{lean, 8}, cross + Point{lean, 8}, ink::soft, 3);
}

/// The why's room is always kept, so the ask stays as it is when the why appears.
void draw_ask_and_why(Canvas& canvas, const Course& course) {
    const LessonStep& step = course.exercise().lesson_step();
    const std::string ask = level_words(course.scene().level, step.ask),
                      why = level_words(course.scene().level, step.why);
    const auto height = [&](const std::string& text, float size, float width) {
        return 1.4F * size * static_cast<float>(canvas.wrap(text, size, width).size());
    };
    const float why_width = card_width + 12 - 2 * why_margin;
    const auto why_height = [&](float size) { return height(why, size - 3, why_width) + why_heading + 2 * why_margin; };
    float size = 21;
    while (size > 12 && height(ask, size, card_width) + 12 + why_height(size) > why_bottom - ask_top) --size;
    draw_paragraph(canvas, ask, {card_left, ask_top}, card_width, size, ink::outline, Align::Left);
    if (!course.is_step_done()) return;

    const Rect plate{card_left - 6, why_bottom - why_height(size), card_width + 12, why_height(size)};
    const Point tick = plate.corner() + Point{why_margin + 12, why_margin + 11};
    canvas.fill(plate, rgb(0xdcefc4), 14);
    canvas.fill(around(tick, 26, 26), ink::leaf, 13);
    canvas.line(tick + Point{-7, 0}, tick + Point{-1, 6}, ink::white, 3);
    canvas.line(tick + Point{-2, 6}, tick + Point{7, -5}, ink::white, 3);
    draw_fitted(canvas, tr("You did it!"), tick + Point{22, 0}, 19, why_width - 36, rgb(0x2f6322), Align::Left);
    draw_paragraph(canvas, why, plate.corner() + Point{why_margin, why_margin + why_heading}, why_width, size - 3,
                   ink::outline, Align::Left);
}

void draw_card_buttons(Canvas& canvas, const Course& course, bool on_pad) {
    const auto button = [&](Rect rect, const std::string& label, bool lit, Colour colour) {
        draw_button(canvas, rect, lit);
        draw_fitted(canvas, label, rect.centre(), 19, rect.w - 16, colour, Align::Centre);
    };
    button(course_area::back, tr_in("the course's previous step", "Back"), false,
           ink::outline.faded(course.is_at_start() ? 0.35F : 1));
    // Translators: a button that starts the scene again.
    button(course_area::again, tr("Again"), false, ink::outline);
    button(course_area::next, course.is_at_end() ? tr("Finish") : tr("Next"), course.is_step_done(), ink::outline);

    if (has_touch_words()) return;
    const std::size_t dials = course.exercise().lesson_step().dials.size();
    const std::string keys =
        dials > 1   ? (on_pad ? tr("X, stick clicks: dials      RB: next") : tr("Tab, - and =: dials      Enter: next"))
        : dials > 0 ? (on_pad ? tr("Stick clicks: dial      RB: next") : tr("- and =: dial      Enter: next"))
                    : (on_pad ? tr("LB: back      RB: next") : tr("Backspace: back      Enter: next"));
    draw_fitted(canvas, keys, {course_area::card.centre().x, 680}, 14, card_width, ink::soft, Align::Centre);
}

}  // namespace

Rect scene_mark(std::size_t scene, std::size_t count) {
    Rect mark = course_area::scenes;
    mark.w = std::min(26.F, mark.w / static_cast<float>(count));
    return mark + Point{mark.w * static_cast<float>(scene), 0};
}

void draw_course_card(Canvas& canvas, const Course& course, bool on_pad) {
    draw_sign(canvas, course_area::card);
    draw_scene_marks(canvas, course);
    draw_fitted(canvas, level_words(course.scene().level, course.scene().level.name), {card_left, 88}, 28, card_width,
                ink::barn, Align::Left);
    draw_fitted(canvas,
                tr("Scene {scene} of {scenes}, step {step} of {steps}", {{"scene", course.scene_number() + 1},
                                                                         {"scenes", course.scenes().size()},
                                                                         {"step", course.step_number() + 1},
                                                                         {"steps", course.scene().lesson.size()}}),
                {card_left, 120}, 15, card_width, ink::soft, Align::Left);
    draw_ask_and_why(canvas, course);
    draw_card_buttons(canvas, course, on_pad);
}

}  // namespace coop
