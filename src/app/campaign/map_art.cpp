#include "app/campaign/map_art.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <span>

#include "app/campaign/goals.hpp"
#include "language/translate.hpp"
#include "render/backdrop.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

float span_of(Point way) { return std::hypot(way.x, way.y); }

Point moved_towards(Point from, Point to, float step) {
    const float gap = span_of(to - from);
    return gap <= step ? to : from + (to - from) * (step / gap);
}

/// The space that a row of stops needs, with the tags under them.
constexpr float row_height = 84, least_pitch = 68, column_width = 80;
/// What is written on and under a stop is part of the picture, and keeps its size. The card says the same in words.
constexpr float tag_text_size = 14, number_size = 21;

/// Carries the path on along `curve`, whose argument runs from 0 to 1.
void extend_path(MapLayout& layout, const std::function<Point(float)>& curve, int samples) {
    if (layout.path.empty()) layout.path.push_back(curve(0));
    for (int n = 1; n <= samples; ++n) {
        const Point next = curve(static_cast<float>(n) / static_cast<float>(samples));
        while (span_of(next - layout.path.back()) >= 1)
            layout.path.push_back(moved_towards(layout.path.back(), next, 1));
    }
}

/// A wave whose bends swell like a river's.
void wind_across(MapLayout& layout, std::size_t stops, Rect within) {
    extend_path(
        layout,
        [&](float share) {
            const float phase = 5 * std::numbers::pi_v<float> * share, swell = std::min(within.h / 7.5F, within.w / 48);
            return Point{within.x + within.w * share - swell * std::sin(2 * phase),
                         within.centre().y - within.h / 2 * std::sin(phase)};
        },
        800);
    const float pitch =
        static_cast<float>(layout.path.size() - 1) / static_cast<float>(std::max<std::size_t>(stops, 2) - 1);
    for (std::size_t n = 0; n < stops; ++n) layout.stops.push_back({pitch * static_cast<float>(n)});
}

/// From the bottom left, there and back again.
void climb_in_rows(MapLayout& layout, std::size_t stops, std::size_t columns, Rect within) {
    const auto place = [&](std::size_t n) {
        const std::size_t row = n / columns, top_row = (stops - 1) / columns;
        const std::size_t across = row % 2 == 0 ? n % columns : columns - 1 - n % columns;
        const auto share = [](std::size_t at, std::size_t last) {
            return last == 0 ? 0.5F : static_cast<float>(at) / static_cast<float>(last);
        };
        return Point{within.x + within.w * share(across, columns - 1),
                     within.bottom() - within.h * share(row, top_row)};
    };
    layout.path = {place(0)};
    layout.stops = {{}};
    for (std::size_t n = 1; n < stops; ++n) {
        const Point from = place(n - 1), to = place(n);
        const Point bulge =
            n % columns != 0 ? Point{0, n % 2 == 0 ? 7.F : -7.F} : Point{to.x < within.centre().x ? -28.F : 28.F, 0};
        extend_path(
            layout,
            [&](float share) {
                return from + (to - from) * share + bulge * std::sin(std::numbers::pi_v<float> * share);
            },
            40);
        layout.stops.push_back({static_cast<float>(layout.path.size() - 1)});
    }
}

/// Tries places that are spread evenly but in no pattern, and keeps those that are free.
void find_clearings(MapLayout& layout, float width) {
    std::vector<Rect> taken;
    for (std::size_t n = 0; n < layout.path.size(); n += 8) taken.push_back(around(layout.path[n], 40, 40));
    for (const MapPlace stop : layout.stops) {
        taken.push_back(around(layout.point_at(stop) + Point{0, 4}, column_width, row_height + 16));
        for (const float share : {0.3F, 0.6F})
            taken.push_back(around(layout.point_at({stop.along, stop.aside * share}), 30, 30));
    }
    for (int n = 0; n < 60; ++n) {
        const auto share = [&](float step) { return std::fmod(0.5F + step * static_cast<float>(n), 1.F); };
        const Rect tree{share(0.754878F) * (width - tree_size), share(0.56984F) * (layout.height - tree_size),
                        tree_size, tree_size};
        if (std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(tree); })) continue;
        taken.push_back(tree);
        layout.clearings.push_back(tree.centre());
    }
    std::ranges::sort(layout.clearings, {}, &Point::y);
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
        each(5, whole_way, 36, rgb(0x9a7444));
        each(5, whole_way, 30, rgb(0xe8cf98));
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

/// A jackpot that has been won shows its three medals, of which the last becomes the one above gold.
std::array<LevelGoal, 3> goals_at(const Stop& stop) {
    std::array<LevelGoal, 3> goals = goals_of(stop.record, stop.standards);
    if (!stop.jackpot || !stop.standards.has_medals()) return goals;
    const auto goal = [&](Medal medal, std::string text) {
        return LevelGoal{medal_art(medal), std::move(text), medal_for(stop.record, stop.standards) >= medal};
    };
    const auto score = [&](Medal medal) { return Placeholder{"score", stop.standards.mark_for(medal)}; };
    return {goal(Medal::Bronze, tr("Bronze score: {score}", {score(Medal::Bronze)})),
            goal(Medal::Silver, tr("Silver score: {score}", {score(Medal::Silver)})), goals.front()};
}

/// Coins spill from behind a jackpot's stop.
void draw_spilt_coins(Canvas& canvas, Point at, Colour shade) {
    for (int n = 0; n < 7; ++n) {
        const float angle = static_cast<float>(n - 3) * 0.62F, size = n % 2 == 0 ? 17.F : 21.F;
        canvas.sprite({{"coin", 0}, around(at + Point{std::sin(angle), -std::cos(angle)} * 29, size, size), shade});
    }
}

/// The goals met, or what stands in their place: that it was skipped, or the chicks that would open it.
void draw_under_stop(Canvas& canvas, const Stop& stop, Point at) {
    if (stop.is_skipped()) {
        draw_tag(canvas, at, canvas.measure(tr("Skipped"), tag_text_size) + 16);
        canvas.text(tr("Skipped"), at, tag_text_size, ink::barn, Align::Centre);
    } else if (stop.open) {
        draw_tag(canvas, at, 66);
        at.x -= 40;
        for (const LevelGoal& goal : goals_at(stop))
            draw_goal_icon(canvas, goal, around(at = at + Point{20, 0}, 20, 20));
    } else if (stop.hard) {
        draw_tag(canvas, at, 54);
        canvas.sprite({{"chick"}, around(at - Point{13, 0}, 20, 20)});
        canvas.text(std::to_string(stop.chicks_needed), at + Point{10, 0}, tag_text_size, ink::outline, Align::Centre);
    }
}

std::string best_time_text(const Stop& stop) {
    if (stop.record.unaided.ticks > 0)
        return tr("Best time: {time}", {{"time", clock_text(stop.record.unaided.ticks)}});
    if (stop.record.assisted.ticks > 0)
        return tr("Best time, assisted: {time}", {{"time", clock_text(stop.record.assisted.ticks)}});
    if (const Placeholder score{"score", shown(stop.record).score}; shown(stop.record).score > 0)
        return stop.record.unaided.score > 0 ? tr("Best score: {score}", {score})
                                             : tr("Best score, assisted: {score}", {score});
    if (stop.record.finished) return tr("Finished, with no time");
    if (stop.finished) return tr("You finished an earlier version of this level.");
    if (stop.is_skipped()) return tr("You skipped this level.");
    return stop.jackpot ? tr("A jackpot: take all the coins you can!") : tr("Not won yet.");
}

/// The best time or score, and the haul where that is not the same thing.
std::string result_text(const Stop& stop) {
    const std::int64_t haul = stop.haul_with(stop.record);
    if (haul == 0 || haul == shown(stop.record).score) return best_time_text(stop);
    // Translators: the most coins that any win of this level has brought home.
    return best_time_text(stop) + "      " + tr("Best haul: {coins}", {{"coins", haul}});
}

}  // namespace

Point MapLayout::point_at(MapPlace place) const {
    return path[std::min(static_cast<std::size_t>(place.along), path.size() - 1)] + place.aside;
}

MapLayout lay_out_map(std::size_t main_stops, std::size_t hard_stops, float width, float height) {
    MapLayout layout;
    const float top = (hard_stops > 0 ? row_height - 10 : 0) + 30, under = 54;
    const bool is_wave = width >= std::max(560.F, least_pitch * static_cast<float>(main_stops));
    if (is_wave) {
        layout.height = std::max(height, top + under + 40);
        const float swing = std::min(164.F, layout.height - top - under);
        wind_across(layout, main_stops, {0.066F * width, layout.height - under - swing, 0.86F * width, swing});
    } else {
        const auto most_columns = std::max<std::size_t>(2, static_cast<std::size_t>(width / column_width));
        const std::size_t rows = (main_stops + most_columns - 1) / most_columns;
        layout.height = std::max(height, top + under + row_height * static_cast<float>(rows - 1));
        const float rise = std::min(layout.height - top - under, 1.4F * row_height * static_cast<float>(rows - 1));
        climb_in_rows(layout, main_stops, (main_stops + rows - 1) / rows,
                      {48, layout.height - under - rise, width - 96, rise});
    }

    const float highest = std::ranges::min(layout.path, {}, &Point::y).y;
    const float hard_pitch = 0.83F * width / static_cast<float>(std::max<std::size_t>(hard_stops, 3));
    for (std::size_t n = 0; n < hard_stops; ++n) {
        const Point at{(hard_stops > 3 ? 0.15F : 0.24F) * width + hard_pitch * static_cast<float>(n),
                       std::max(stop_size / 2, highest - 104)};
        const MapPlace fork = std::ranges::min(std::span(layout.stops).first(main_stops), {},
                                               [&](MapPlace stop) { return span_of(at - layout.point_at(stop)); });
        layout.stops.push_back({fork.along, at - layout.point_at(fork)});
    }
    find_clearings(layout, width);
    return layout;
}

MapPlace walked(MapPlace from, MapPlace to, float seconds) {
    const float gap = to.along - from.along, step = seconds * std::max(380.F, 4 * std::abs(gap));
    if (gap == 0) return {to.along, moved_towards(from.aside, to.aside, step)};
    if (from.aside != Point{}) return {from.along, moved_towards(from.aside, {}, step)};
    return {std::abs(gap) <= step ? to.along : from.along + std::copysign(step, gap)};
}

std::shared_ptr<const Canvas> paint_land(const World& world, Rect area, bool is_finale) {
    auto canvas = std::make_shared<Canvas>(Canvas{.area = area});
    const Mode mode = is_finale ? Mode::Fly : world.stops.front().mode;
    draw_backdrop(*canvas, {}, find_theme(is_finale ? "stars" : "", mode), mode, View{}.covering(area), 0);
    if (mode == Mode::Fly) return canvas;
    // The art is as tall as the canvas, and goes on to either side as in a mirror.
    const Rect middle = around(area.centre(), std::round(area.h * 16 / 9), area.h);
    const int copies = static_cast<int>(area.w / middle.w / 2) + 1;
    for (int n = -copies; n <= copies; ++n) {
        canvas->sprite({.art = {mode == Mode::Walk ? "map-yard" : "map-hills"},
                        .to = middle + Point{middle.w * static_cast<float>(n), 0},
                        .flip = n % 2 != 0});
    }
    return canvas;
}

void draw_paths(Canvas& canvas, const World& world, MapLayout layout, Point corner, bool is_finale) {
    for (Point& point : layout.path) point = point + corner;
    const bool in_air = is_finale || world.stops.front().mode == Mode::Fly;
    float walked_to = -1;
    for (std::size_t n = 0; n < world.stops.size(); ++n) {
        const Stop& stop = world.stops[n];
        if (stop.open && !stop.hard) walked_to = layout.stops[n].along;
        if (!in_air) continue;
        const float size = (is_finale || n + 1 == world.main_stops ? 160.F : 112.F) * (canvas.is_small() ? 0.75F : 1);
        canvas.sprite({.art = {"map-island"},
                       .to = around(layout.point_at(layout.stops[n]) + Point{0, size * 0.3F}, size, size),
                       .tint = is_finale ? rgb(0xb8b0f0) : ink::white,
                       .flip = n % 2 == 1});
    }
    if (!in_air) {
        const Art tree{world.stops.front().mode == Mode::Walk ? "map-tree" : "map-pine"};
        for (const Point clearing : layout.clearings)
            canvas.sprite({tree, around(corner + clearing, tree_size, tree_size)});
    }
    for (std::size_t n = world.main_stops; n < world.stops.size(); ++n)
        draw_side_path(canvas, layout, layout.stops[n], world.stops[n].open);
    draw_main_path(canvas, layout, walked_to, in_air);
}

void draw_stop(Canvas& canvas, const World& world, std::size_t index, Point at, bool is_finale, bool selected) {
    const Stop& stop = world.stops[index];
    const bool is_last = world.has_boss && index + 1 == world.main_stops;
    const float size = !is_last ? 48 : canvas.is_small() ? 62 : 76;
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
    if (stop.jackpot) draw_spilt_coins(canvas, at, stop.open ? ink::white : rgb(0xcfc6b8));
    plate(at + Point{0, 3}, size, ink::outline);
    plate(at, size, ink::outline);
    plate(at, size - 6, colour);

    const Colour shade = stop.open ? ink::white : rgb(0x70686a);
    if (is_last && is_finale) {
        canvas.sprite({{stop.open ? "exit-open" : "exit-closed"}, around(at, size - 16, size - 16), shade});
    } else if (is_last) {
        canvas.sprite({stop.hawk_boss ? Art{"hawk", 0} : Art{"fox-face"},
                       around(at, size - 20, (size - 20) * (stop.hawk_boss ? 0.8F : 1)), shade});
        if (!stop.finished) canvas.sprite({{"crown"}, around(at - Point{0, size / 2 + 4}, 42, 28)});
    } else if (!stop.open) {
        canvas.sprite({{"map-lock"}, around(at, 26, 26)});
    } else if (stop.hard) {
        canvas.sprite({{"star"}, around(at, 30, 30), stop.finished ? ink::gold : ink::white});
    } else {
        const std::size_t number = world.first_number + index;
        canvas.text(std::to_string(number), at, number < 100 ? number_size : tag_text_size, ink::outline,
                    Align::Centre);
    }
    draw_under_stop(canvas, stop, at + Point{0, size / 2 + 15});
}

Element stop_card(const Canvas& canvas, const Stop& stop, const std::shared_ptr<const Canvas>& thumbnail,
                  const std::string& note) {
    const bool is_small = canvas.is_small();
    const float width = canvas.area.w / canvas.text_scale, picture_width = is_small ? 112 : 208;
    const Element view([stop, frame = framed(thumbnail, picture_width)](const Canvas& on, Rect across, Layout& layout) {
        across.h = frame.place(on, across, layout);
        const auto draw_over = [stop](Canvas& over, Rect rect) {
            if (!stop.open) over.fill(rect, ink::night.faded(ink::veil));
            if (!stop.open) over.sprite({{"map-lock"}, around(rect.centre(), rect.h / 2.4F, rect.h / 2.4F)});
        };
        layout.pictures.push_back({layout.pictures.back().rect, draw_over});
        return across.h;
    });
    Elements name{excerpt(LevelName{stop.name, stop.hint}.shown(), is_small ? TextStyle::Label : TextStyle::Title,
                          ink::outline, Align::Left)};
    Elements chicks;
    for (int n = 0; n < std::min(stop.chicks, 3); ++n)
        chicks.push_back(icon_of({"chick"}, is_small ? 20 : 30,
                                 n < stop.chicks_home_with(stop.record) ? ink::white : ink::black.faded(0.25F)));
    if (width >= 300) name.insert(name.end(), chicks.begin(), chicks.end());
    const Element title =
        column({line(std::move(name), 0), paragraph(result_text(stop), TextStyle::Note, ink::outline, Align::Left)}, 0);
    const Element advice = paragraph(note, TextStyle::Note, ink::barn, Align::Left);
    Elements lines;
    for (const LevelGoal& goal : goals_at(stop)) lines.push_back(goal_line(goal, is_small ? 22 : 32));
    const Element goals = column(std::move(lines), is_small ? 1 : 6);

    if (width >= 760)
        return on_a_sign(line({with_width(picture_width, view), column({title, advice}, 2),
                               with_width((is_small ? 250.F : 300.F) * canvas.text_scale, goals)},
                              16));
    const Element top =
        width >= 300 ? line({with_width(picture_width, view), title}) : column({title, line(std::move(chicks), 0)}, 2);
    return on_a_sign(column({top, advice, goals}, 4));
}

}  // namespace coop
