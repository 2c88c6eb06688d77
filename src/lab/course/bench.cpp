#include "lab/course/bench.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <utility>

#include "lab/course/stage.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lesson.hpp"
#include "render/hud.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr Colour bench_ink = rgb(0x272d3a);

std::string reading_text(double value) {
    if (std::isnan(value)) return "-";
    if (value >= 1000) return count_text(static_cast<std::uint64_t>(value));
    return fmt::format("{:g}", std::round(value * 100) / 100 + 0.0);
}

Element comparisons(const Exercise& exercise) {
    const Box a = exercise.chicken();
    const ThingId nearest = nearest_thing(exercise.level(), exercise.now(), a);
    if (nearest == nothing) return paragraph(tr("There is no other box."), TextStyle::Body, ink::mist);
    const bool or_equal = exercise.mistake() == Mistake::Touching;
    const char* sign = or_equal ? "<=" : "<";
    Elements rows;
    bool all = true;
    for (const EdgeComparison& each : edge_comparisons(a, exercise.box(nearest))) {
        const bool is_true = each.low < each.high || (or_equal && each.low == each.high);
        const Colour colour = is_true ? yes_ink : no_ink;
        all = all && is_true;
        const auto cell = [](std::string text, Colour text_ink, Align align) {
            return paragraph(std::move(text), TextStyle::Note, text_ink, align);
        };
        const Element names =
                          cell(fmt::format("{} {} {}", each.low_name, sign, each.high_name), ink::white, Align::Left),
                      figures = cell(fmt::format("{} {} {}", pixels_text(each.low), sign, pixels_text(each.high)),
                                     colour, Align::Centre),
                      // Translators: the result of a comparison, such as 3 < 4.
            result = cell(is_true ? tr("true") : tr("false"), colour, Align::Right);
        rows.emplace_back([=](const Canvas& canvas, Rect across, Layout& layout) {
            const float size = canvas.size_of(TextStyle::Note);
            const Element answer = line({figures, with_width(3.8F * size, result)}, 0);
            const bool beside = across.w >= 20 * size;
            return (beside ? line({with_width(9.8F * size, names), answer}, 0) : column({names, answer}, 0))
                .place(canvas, across, layout);
        });
    }
    // It has space for either verdict, so that nothing moves as the boxes meet.
    rows.emplace_back([all](const Canvas& canvas, Rect across, Layout& layout) {
        const std::string yes = tr("All four are true: overlap!"), no = tr("Not all are true: no overlap.");
        const float size = canvas.size_of(TextStyle::Body), width = across.w - 12;
        across.h = std::max(canvas.height_of(yes, size, width), canvas.height_of(no, size, width)) + 6;
        layout.pictures.push_back({across, [all, size, text = all ? yes : no](Canvas& on, Rect rect) {
                                       on.fill(rect, all ? yes_ink : ink::slate, 9);
                                       draw_paragraph(on, text, rect.grown(-6), size, all ? ink::night : ink::white,
                                                      Align::Centre);
                                   }});
        return across.h;
    });
    return column(std::move(rows), 4);
}

Element readouts(const Exercise& exercise) {
    Elements tiles;
    for (const Quantity readout : exercise.lesson_step().readouts) {
        tiles.push_back(column({paragraph(reading_text(exercise.readings()[readout]), TextStyle::Heading, ink::gold),
                                paragraph(quantity_label(readout), TextStyle::Note, ink::white)},
                               0));
    }
    return grid(std::move(tiles), 110);
}

/// A button as tall as a thumb needs, with a look of its own.
Element control(Button button, DrawIn look) {
    button.draw = [look = std::move(look)](Canvas& canvas, Rect rect, bool) { look(canvas, rect); };
    return Element([button = std::move(button)](const Canvas&, Rect across, Layout& layout) {
        layout.buttons.emplace_back(button).rect = {across.x, across.y, across.w, least_target};
        return least_target;
    });
}

Element dial_row(Quantity dial, double value, bool marked, const std::function<void(int)>& press) {
    const std::string name = quantity_label(dial);
    const Element label = paragraph(name, TextStyle::Body, marked ? ink::gold : ink::white, Align::Left);
    const auto pressing = [&](int way) { return [press, way] { press(way); }; };
    if (is_switch(dial)) {
        const auto look = [dial, value](Canvas& canvas, Rect rect) {
            const Rect slot = around(rect.centre(), 72, 36);
            canvas.fill(slot, value == 0 ? ink::slate : dial == Quantity::Mistake ? no_ink : yes_ink, 18);
            canvas.fill(around(slot.centre() + Point{value != 0 ? 18.F : -18.F, 0}, 28, 28), ink::white, 14);
        };
        return line({label, with_width(72, control({name, {}, pressing(1)}, look))}, 4);
    }
    const auto stepper = [&](int way) {
        return with_width(least_target, control({name + (way < 0 ? " -" : " +"), {}, pressing(way)},
                                                [way](Canvas& canvas, Rect rect) {
                                                    canvas.fill(rect.grown(-2), ink::straw, 9);
                                                    canvas.fill(around(rect.centre(), 16, 4), ink::outline);
                                                    if (way > 0)
                                                        canvas.fill(around(rect.centre(), 4, 16), ink::outline);
                                                }));
    };
    const Element track =
        control({name, {}, pressing(0), reading_text(value)}, [dial, value](Canvas& canvas, Rect rect) {
            const std::span<const double> notches = dial_notches(dial);
            const auto reached = static_cast<float>(std::ranges::upper_bound(notches, value) - notches.begin());
            Rect filled = rect.grown(-4);
            canvas.fill(filled, ink::night, 6);
            filled.w *= reached / static_cast<float>(notches.size());
            canvas.fill(filled, rgb(0x3f6fb5), 6);
            canvas.text(reading_text(value), rect.centre(), canvas.size_of(TextStyle::Body), ink::white, Align::Centre);
        });
    return Element(
        [label, slider = line({stepper(-1), track, stepper(1)}, 0)](const Canvas& canvas, Rect across, Layout& layout) {
            const bool beside = across.w >= 340 * canvas.text_scale;
            return (beside ? line({with_width(0.38F * across.w, label), slider}, 4) : column({label, slider}, 0))
                .place(canvas, across, layout);
        });
}

Element dials(const Exercise& exercise, std::size_t chosen, const PressDial& press) {
    const std::vector<Quantity>& all = exercise.lesson_step().dials;
    Elements rows;
    for (std::size_t n = 0; n < all.size(); ++n)
        rows.push_back(dial_row(all[n], exercise.readings()[all[n]], all.size() > 1 && n == chosen,
                                [press, n](int way) { press(n, way); }));
    return column(std::move(rows), 4);
}

}  // namespace

std::string quantity_label(Quantity quantity) {
    switch (quantity) {
        case Quantity::Speed: return tr("Speed");
        case Quantity::Thickness: return tr("Wall's thickness");
        case Quantity::Gravity: return tr("Gravity");
        case Quantity::Thrust: return tr("Thrust");
        case Quantity::Drag: return tr("Drag");
        case Quantity::Bounce: return tr("Bounce");
        case Quantity::Wrap: return tr("Wrap at the edges");
        case Quantity::Balls: return tr("Balls");
        case Quantity::Clump: return tr("Balls in a clump");
        case Quantity::Grid: return tr("Use the grid");
        case Quantity::Cell: return tr("Cell size");
        case Quantity::Pace: return tr("Ticks a second");
        case Quantity::Mistake: return tr("Make the mistake");
        case Quantity::X: return tr("Place on x");
        case Quantity::Y: return tr("Place on y");
        case Quantity::Vx: return tr("Velocity to the right");
        case Quantity::Vy: return tr("Velocity downwards");
        case Quantity::Velocity: return tr("Speed now");
        case Quantity::SharedX: return tr("Shared on x");
        case Quantity::SharedY: return tr("Shared on y");
        case Quantity::Gap: return tr("Gap between the boxes");
        case Quantity::Score: return tr("Score");
        case Quantity::Brushed: return tr("Taken by a touch");
        case Quantity::Hurts: return tr("Times hurt");
        case Quantity::PushedX: return tr("Pushed out sideways");
        case Quantity::PushedY: return tr("Pushed out up or down");
        case Quantity::Leaned: return tr("Ticks against a wall");
        case Quantity::Slid: return tr("Pixels slid");
        case Quantity::Stuck: return tr("Ticks stuck");
        case Quantity::Inside: return tr("Ticks inside a wall");
        case Quantity::Passed: return tr("Times through a wall");
        case Quantity::Bounces: return tr("Bounces");
        case Quantity::Landings: return tr("Landings");
        case Quantity::AtEdge: return tr("Ticks at an edge");
        case Quantity::Wraps: return tr("Times wrapped");
        case Quantity::Coasted: return tr("Ticks coasting");
        case Quantity::Rebounds: return tr("Ball bounces");
        case Quantity::Swaps: return tr("Velocities swapped");
        case Quantity::Merged: return tr("Ticks inside each other");
        case Quantity::Checks: return tr("Checks a tick");
        case Quantity::Entries: return tr("Entries in cells");
    }
    return {};
}

Element on_a_plate(Colour colour, Element content) {
    return Element(
        [colour, content = padded(10, std::move(content))](const Canvas& canvas, Rect across, Layout& layout) {
            const std::size_t plate = layout.pictures.size();
            layout.pictures.push_back({across, [colour](Canvas& on, Rect rect) { on.fill(rect, colour, 14); }});
            const float height = content.place(canvas, across, layout);
            return layout.pictures[plate].rect.h = height;
        });
}

double notch_under(Quantity dial, Rect track, float x) {
    const std::span<const double> notches = dial_notches(dial);
    const auto count = static_cast<float>(notches.size());
    return notches[static_cast<std::size_t>(std::clamp((x - track.x) / track.w * count, 0.F, count - 1))];
}

Element bench(const Exercise& exercise, std::size_t chosen, const PressDial& press) {
    Elements parts{dials(exercise, chosen, press), readouts(exercise),
                   shows(exercise.lesson_step(), Diagram::Comparisons) ? comparisons(exercise) : Element{}};
    std::erase_if(parts, [](const Element& part) { return !part.place; });
    if (parts.empty()) return {};
    return Element([parts](const Canvas& canvas, Rect across, Layout& layout) {
        const bool beside = across.w >= 260 * canvas.text_scale * static_cast<float>(parts.size());
        const Element content =
            beside ? at_most(520 * static_cast<float>(parts.size()), line(parts, 24)) : column(parts);
        return on_a_plate(bench_ink, content).place(canvas, across, layout);
    });
}

}  // namespace coop
