#include "lab/course/bench.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <utility>

#include "lab/course/stage.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lesson.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"

namespace coop {
namespace {

/// What a learner sees a dial or a measure called.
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

constexpr Colour bench_ink = rgb(0x272d3a);

/// A part that the step does not have is empty.
struct BenchParts {
    Rect comparisons, readouts, dials;
};

BenchParts share_bench(const LessonStep& step) {
    constexpr float space = 12;
    const std::array wanted{shows(step, Diagram::Comparisons), !step.readouts.empty(), !step.dials.empty()};
    const auto parts = static_cast<float>(std::max<std::ptrdiff_t>(1, std::ranges::count(wanted, true)));
    Rect next = course_area::bench;
    next.w = (next.w - space * (parts - 1)) / parts;
    const auto take = [&](bool is_wanted) {
        return is_wanted ? std::exchange(next, next + Point{next.w + space, 0}) : Rect{};
    };
    return {take(wanted[0]), take(wanted[1]), take(wanted[2])};
}

std::string reading_text(double value) {
    if (std::isnan(value)) return "-";
    if (value >= 1000) return count_text(static_cast<std::uint64_t>(value));
    return fmt::format("{:g}", std::round(value * 100) / 100 + 0.0);
}

void draw_comparisons(Canvas& canvas, Rect rect, const Exercise& exercise) {
    const Box a = exercise.chicken();
    const ThingId nearest = nearest_thing(exercise.level(), exercise.now(), a);
    canvas.fill(rect, bench_ink, 14);
    if (nearest == nothing)
        return draw_fitted(canvas, tr("There is no other box."), rect.centre(), 17, rect.w - 20, ink::mist,
                           Align::Centre);
    const Box b = exercise.box(nearest);
    const bool or_equal = exercise.mistake() == Mistake::Touching;
    const char* sign = or_equal ? "<=" : "<";
    Point at = rect.corner() + Point{16, 22};
    const float width = rect.w - 32;
    bool all = true;
    for (const EdgeComparison& each : edge_comparisons(a, b)) {
        const bool is_true = each.low < each.high || (or_equal && each.low == each.high);
        const Colour colour = is_true ? yes_ink : no_ink;
        all = all && is_true;
        draw_fitted(canvas, fmt::format("{} {} {}", each.low_name, sign, each.high_name), at, 17, 0.48F * width,
                    ink::white, Align::Left);
        draw_fitted(canvas, fmt::format("{} {} {}", pixels_text(each.low), sign, pixels_text(each.high)),
                    at + Point{0.64F * width, 0}, 17, 0.3F * width, colour, Align::Centre);
        // Translators: the result of a comparison, such as 3 < 4.
        draw_fitted(canvas, is_true ? tr("true") : tr("false"), at + Point{width, 0}, 17, 0.2F * width, colour,
                    Align::Right);
        at.y += 26;
    }
    const Rect verdict{rect.x + 10, rect.bottom() - 40, rect.w - 20, 30};
    canvas.fill(verdict, all ? yes_ink : ink::slate, 9);
    draw_fitted(canvas, all ? tr("All four are true: overlap!") : tr("Not all are true: no overlap."), verdict.centre(),
                17, verdict.w - 16, all ? ink::night : ink::white, Align::Centre);
}

void draw_readouts(Canvas& canvas, Rect rect, const Exercise& exercise) {
    const std::vector<Quantity>& readouts = exercise.lesson_step().readouts;
    canvas.fill(rect, bench_ink, 14);
    Rect tile{rect.x, rect.y, rect.w / static_cast<float>(readouts.size()), rect.h};
    for (const Quantity readout : readouts) {
        draw_fitted(canvas, reading_text(exercise.readings()[readout]), tile.centre() + Point{0, -18}, 44, tile.w - 16,
                    ink::gold, Align::Centre);
        Point at = tile.centre() + Point{0, 30};
        for (const std::string& line : canvas.wrap(quantity_label(readout), 16, tile.w - 16))
            canvas.text(line, std::exchange(at, at + Point{0, 20}), 16, ink::white, Align::Centre);
        tile.x += tile.w;
    }
}

void draw_dial(Canvas& canvas, const DialPlace& place, double value) {
    const Rect row = place.row;
    const float space = (is_switch(place.dial) ? row.right() - 90 : place.less.x) - row.x - 16;
    draw_fitted(canvas, quantity_label(place.dial), {row.x + 10, row.centre().y}, 17, space, ink::white, Align::Left);
    if (is_switch(place.dial)) {
        const Rect slot = around({row.right() - 42, row.centre().y}, 72, 36);
        const Colour on = place.dial == Quantity::Mistake ? no_ink : yes_ink;
        canvas.fill(slot, value != 0 ? on : ink::slate, 18);
        return canvas.fill(around(slot.centre() + Point{value != 0 ? 18.F : -18.F, 0}, 28, 28), ink::white, 14);
    }
    const std::span<const double> notches = dial_notches(place.dial);
    const auto reached = static_cast<float>(std::ranges::upper_bound(notches, value) - notches.begin());
    Rect filled = place.track;
    filled.w *= reached / static_cast<float>(notches.size());
    canvas.fill(place.track, ink::night, 6);
    canvas.fill(filled, rgb(0x3f6fb5), 6);
    canvas.text(reading_text(value), place.track.centre(), 19, ink::white, Align::Centre);
    for (const Rect button : {place.less, place.more}) {
        canvas.fill(button, ink::straw, 9);
        canvas.fill(around(button.centre(), 16, 4), ink::outline);
    }
    canvas.fill(around(place.more.centre(), 4, 16), ink::outline);
}

}  // namespace

std::vector<DialPlace> place_dials(const LessonStep& step) {
    constexpr float pitch = 48, button = 40;
    const Rect part = share_bench(step).dials;
    Rect row{part.x + 8, part.centre().y - pitch * static_cast<float>(step.dials.size()) / 2, part.w - 16, pitch};
    std::vector<DialPlace> places;
    for (const Quantity dial : step.dials) {
        const Rect less{row.x + 0.4F * row.w, row.y + 4, button, button},
            more{row.right() - button - 6, less.y, button, button};
        places.push_back(
            {dial, row, less, {less.right() + 5, less.y + 4, more.x - less.right() - 10, button - 8}, more});
        row.y += pitch;
    }
    return places;
}

double notch_under(const DialPlace& place, float x) {
    const std::span<const double> notches = dial_notches(place.dial);
    const auto count = static_cast<float>(notches.size());
    return notches[static_cast<std::size_t>(std::clamp((x - place.track.x) / place.track.w * count, 0.F, count - 1))];
}

void draw_bench(Canvas& canvas, const Exercise& exercise, std::size_t chosen) {
    const BenchParts parts = share_bench(exercise.lesson_step());
    if (parts.comparisons != Rect{}) draw_comparisons(canvas, parts.comparisons, exercise);
    if (parts.readouts != Rect{}) draw_readouts(canvas, parts.readouts, exercise);
    if (parts.dials == Rect{}) return;
    canvas.fill(parts.dials, bench_ink, 14);
    const std::vector<DialPlace> places = place_dials(exercise.lesson_step());
    if (places.size() > 1) canvas.fill(places[chosen].row, ink::white.faded(0.08F), 10);
    for (const DialPlace& place : places) draw_dial(canvas, place, exercise.readings()[place.dial]);
}

}  // namespace coop
