#include "app/campaign/map_art.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>

#include "app/campaign/goals.hpp"
#include "language/translate.hpp"
#include "render/backdrop.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

float span_of(Point way) { return std::hypot(way.x, way.y); }

Point moved_towards(Point from, Point to, float step) {
    const float gap = span_of(to - from);
    return gap <= step ? to : from + (to - from) * (step / gap);
}

/// A wave whose bends swell like a river's. `share` runs from 0 to 1. The maps' art leaves room for it.
Point winding(float share) {
    const float phase = 5 * std::numbers::pi_v<float> * share;
    return {100 + 1070 * share - 22 * std::sin(2 * phase), 345 - 82 * std::sin(phase)};
}

constexpr Colour hard_stop_colour = rgb(0x8a5cc8), shut_stop_colour = rgb(0xb5aca2);

void draw_spot(Canvas& canvas, Point centre, float size, Colour colour) {
    canvas.fill(around(centre, size, size), colour, size / 2);
}

/// A dirt road as far as `walked_to`, and stepping stones beyond. In the air it is all puffs of cloud.
void draw_main_path(Canvas& canvas, const MapLayout& layout, float walked_to, bool in_air) {
    const auto each = [&](std::size_t gap, float until, float size, Colour colour) {
        for (std::size_t n = 0; n < layout.path.size() && static_cast<float>(n) <= until; n += gap)
            draw_spot(canvas, layout.path[n], size, colour);
    };
    const auto whole_way = static_cast<float>(layout.path.size());
    if (in_air) {
        each(18, whole_way, 11, ink::white.faded(0.75F));
    } else {
        each(3, whole_way, 36, rgb(0x9a7444));
        each(3, whole_way, 30, rgb(0xe8cf98));
        each(18, whole_way, 6, rgb(0xc4a46c));
    }
    each(18, walked_to, 13, ink::outline);
    each(18, walked_to, 10, ink::gold);
}

void draw_side_path(Canvas& canvas, const MapLayout& layout, MapPlace end, bool open) {
    const int stones = static_cast<int>(std::hypot(end.aside.x, end.aside.y) / 17);
    for (int n = 1; n < stones; ++n) {
        const Point at = layout.point_at({end.along, end.aside * (static_cast<float>(n) / static_cast<float>(stones))});
        draw_spot(canvas, at, 11, ink::outline.faded(open ? 1 : 0.4F));
        draw_spot(canvas, at, 8, open ? hard_stop_colour : ink::cream);
    }
}

void draw_tag(Canvas& canvas, Point centre, float width) {
    canvas.fill(around(centre, width + 4, 26), ink::outline, 13);
    canvas.fill(around(centre, width, 22), ink::cream, 11);
}

/// The goals met, or what stands in their place: that it was skipped, or the chicks that would open it.
void draw_under_stop(Canvas& canvas, const Stop& stop, Point at) {
    if (stop.is_skipped()) {
        draw_tag(canvas, at, canvas.measure(tr("Skipped"), 13) + 16);
        canvas.text(tr("Skipped"), at, 13, ink::barn, Align::Centre);
    } else if (stop.open) {
        draw_tag(canvas, at, 66);
        at.x -= 40;
        for (const LevelGoal& goal : goals_of(stop.record, stop.par))
            draw_goal_icon(canvas, goal, around(at = at + Point{20, 0}, 20, 20));
    } else if (stop.hard) {
        draw_tag(canvas, at, 54);
        canvas.sprite({{"chick"}, around(at - Point{13, 0}, 20, 20)});
        canvas.text(std::to_string(stop.chicks_needed), at + Point{10, 0}, 14, ink::outline, Align::Centre);
    }
}

std::string best_time_text(const Stop& stop) {
    if (stop.record.unaided.ticks > 0)
        return tr("Best time: {time}", {{"time", clock_text(stop.record.unaided.ticks)}});
    if (stop.record.assisted.ticks > 0)
        return tr("Best time, assisted: {time}", {{"time", clock_text(stop.record.assisted.ticks)}});
    if (stop.record.finished) return tr("Finished, with no time");
    if (stop.finished) return tr("You finished an earlier version of this level.");
    return stop.is_skipped() ? tr("You skipped this level.") : tr("Not won yet.");
}

}  // namespace

Point MapLayout::point_at(MapPlace place) const {
    return path[std::min(static_cast<std::size_t>(place.along), path.size() - 1)] + place.aside;
}

MapLayout lay_out_map(std::size_t main_stops, std::size_t hard_stops) {
    constexpr int samples = 8000;
    MapLayout layout{{winding(0)}};
    for (int n = 1; n <= samples; ++n) {
        const Point next = winding(static_cast<float>(n) / samples);
        if (span_of(next - layout.path.back()) >= 1) layout.path.push_back(moved_towards(layout.path.back(), next, 1));
    }
    const float pitch =
        static_cast<float>(layout.path.size() - 1) / static_cast<float>(std::max<std::size_t>(main_stops, 2) - 1);
    for (std::size_t n = 0; n < main_stops; ++n) layout.stops.push_back({pitch * static_cast<float>(n)});

    const float hard_pitch = 1035 / static_cast<float>(std::max<std::size_t>(hard_stops, 3));
    for (std::size_t n = 0; n < hard_stops; ++n) {
        const Point at{330 + hard_pitch * static_cast<float>(n), 162};
        const MapPlace fork = std::ranges::min(std::span(layout.stops).first(main_stops), {},
                                               [&](MapPlace stop) { return span_of(at - layout.point_at(stop)); });
        layout.stops.push_back({fork.along, at - layout.point_at(fork)});
    }
    return layout;
}

MapPlace walked(MapPlace from, MapPlace to, float seconds) {
    const float gap = to.along - from.along, step = seconds * std::max(380.F, 4 * std::abs(gap));
    if (gap == 0) return {to.along, moved_towards(from.aside, to.aside, step)};
    if (from.aside != Point{}) return {from.along, moved_towards(from.aside, {}, step)};
    return {std::abs(gap) <= step ? to.along : from.along + std::copysign(step, gap)};
}

std::shared_ptr<const Canvas> paint_land(const World& world, const MapLayout& layout, bool is_finale) {
    auto canvas = std::make_shared<Canvas>();
    const Mode mode = is_finale ? Mode::Fly : world.stops.front().mode;
    draw_backdrop(*canvas, {}, find_theme(is_finale ? "stars" : "", mode), mode, {0, 0, px(1280), px(720)}, 0);
    if (mode != Mode::Fly) canvas->sprite({{mode == Mode::Walk ? "map-yard" : "map-hills"}, screen});

    float walked_to = -1;
    for (std::size_t n = 0; n < world.stops.size(); ++n) {
        const Stop& stop = world.stops[n];
        if (stop.open && !stop.hard) walked_to = layout.stops[n].along;
        if (mode != Mode::Fly) continue;
        const float size = is_finale || n + 1 == world.main_stops ? 160 : 112;
        canvas->sprite({.art = {"map-island"},
                        .to = around(layout.point_at(layout.stops[n]) + Point{0, size * 0.3F}, size, size),
                        .tint = is_finale ? rgb(0xb8b0f0) : ink::white,
                        .flip = n % 2 == 1});
    }
    for (std::size_t n = world.main_stops; n < world.stops.size(); ++n)
        draw_side_path(*canvas, layout, layout.stops[n], world.stops[n].open);
    draw_main_path(*canvas, layout, walked_to, mode == Mode::Fly);
    return canvas;
}

void draw_stop(Canvas& canvas, const World& world, std::size_t index, Point at, bool is_finale, bool selected) {
    const Stop& stop = world.stops[index];
    const bool is_last = world.has_boss && index + 1 == world.main_stops;
    const float size = is_last ? 76 : 48;
    const Colour colour = !stop.open      ? shut_stop_colour
                          : stop.hard     ? hard_stop_colour
                          : is_last       ? ink::barn
                          : stop.finished ? ink::gold
                                          : ink::cream;
    // A hard stop is square, so that it differs in more than colour.
    const auto plate = [&](Point centre, float across, Colour paint) {
        canvas.fill(around(centre, across, across), paint, across / (stop.hard ? 5.F : 2.F));
    };
    if (selected) plate(at + Point{0, 1}, size + 18, ink::outline);
    if (selected) plate(at + Point{0, 1}, size + 14, ink::white);
    plate(at + Point{0, 3}, size, ink::outline);
    plate(at, size, ink::outline);
    plate(at, size - 6, colour);

    const Colour shade = stop.open ? ink::white : rgb(0x70686a);
    if (is_last && is_finale) {
        canvas.sprite({{stop.open ? "exit-open" : "exit-closed"}, around(at, 60, 60), shade});
    } else if (is_last) {
        canvas.sprite(
            {stop.hawk_boss ? Art{"hawk", 0} : Art{"fox-face"}, around(at, 56, stop.hawk_boss ? 45 : 56), shade});
        if (!stop.finished) canvas.sprite({{"crown"}, around(at - Point{0, 42}, 42, 28)});
    } else if (!stop.open) {
        canvas.sprite({{"map-lock"}, around(at, 26, 26)});
    } else if (stop.hard) {
        canvas.sprite({{"star"}, around(at, 30, 30), stop.finished ? ink::gold : ink::white});
    } else {
        draw_fitted(canvas, std::to_string(world.first_number + index), at, 21, 38, ink::outline, Align::Centre);
    }
    draw_under_stop(canvas, stop, at + Point{0, size / 2 + 15});
}

void draw_stop_card(Canvas& canvas, const Stop& stop, const std::shared_ptr<const Canvas>& picture,
                    const std::string& note) {
    draw_sign(canvas, {43, 512, 1194, 144});
    const Rect frame = stop_picture;
    canvas.fill(frame.grown(2), ink::outline);
    if (picture) canvas.commands.emplace_back(Inset{picture, frame});
    if (!stop.open) {
        canvas.fill(frame, ink::night.faded(ink::veil));
        canvas.sprite({{"map-lock"}, around(frame.centre(), 52, 52)});
    }
    constexpr float left = 298, width = 590;
    draw_fitted(canvas, LevelName{stop.name, stop.hint}.shown(), {left, 543}, 27, width - 90, ink::outline);
    for (int n = 0; n < std::min(stop.chicks, 3); ++n) {
        draw_goal_icon(canvas, {.icon = {"chick"}, .met = n < std::popcount(stop.record.chicks)},
                       {left + width - 30 * static_cast<float>(n + 1), 528, 30, 30});
    }
    draw_fitted(canvas, best_time_text(stop), {left, 578}, 17, width, ink::outline);
    draw_paragraph(canvas, note, {left, 598}, width, 16, ink::barn, Align::Left);
    canvas.fill({904, 526, 2, 116}, ink::straw);
    Rect line{920, 528, 308, 32};
    for (const LevelGoal& goal : goals_of(stop.record, stop.par)) {
        draw_goal(canvas, goal, line);
        line.y += 40;
    }
}

}  // namespace coop
