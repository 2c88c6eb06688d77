#include "render/player_marks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "render/palette.hpp"

namespace coop {
namespace {

constexpr int mark_flight_ticks = 30;

Point held_within(Rect space, Point at) {
    return {std::max(space.x, std::min(at.x, space.right())), std::max(space.y, std::min(at.y, space.bottom()))};
}

/// Moves marks sideways until none lies on another. They keep their order, and a heap of them keeps its middle.
std::vector<Point> spread_marks(const std::vector<Point>& wanted, float size, Rect space) {
    std::vector<std::size_t> order(wanted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t n) { return std::pair(wanted[n].x, n); });
    // Each mark in turn is brought into `space`, and then pushed clear of those before it.
    const auto pushed = [&](std::vector<Point> marks, float way) {
        const auto nth = [&](std::size_t n) -> Point& { return marks[order[way > 0 ? n : order.size() - 1 - n]]; };
        for (std::size_t n = 0; n < marks.size(); ++n) {
            Point& mark = nth(n) = held_within(space, nth(n));
            for (std::size_t earlier = 0; earlier < n; ++earlier) {
                const Point apart = mark - nth(earlier);
                if (std::abs(apart.y) >= size) continue;
                mark.x += way * std::max(0.F, std::sqrt(size * size - apart.y * apart.y) - way * apart.x);
            }
        }
        return marks;
    };
    std::vector<Point> middle = pushed(wanted, 1);
    std::ranges::transform(middle, pushed(wanted, -1), middle.begin(), [](Point a, Point b) { return (a + b) * 0.5F; });
    return pushed(pushed(middle, 1), -1);
}

/// Moves a mark towards the middle of the canvas until it is off the HUD and any bar.
Point off_what_is_taken(const Canvas& canvas, Point mark, float size) {
    const bool goes_down = mark.y < canvas.area.centre().y;
    for (const Rect taken : canvas.taken) {
        const bool is_a_bar = taken.h < canvas.area.h / 4;
        if (is_a_bar && taken.overlaps(around(mark, 4 * size, size)))
            mark.y = goes_down ? taken.bottom() + size / 2 : taken.y - size / 2;
    }
    return mark;
}

}  // namespace

float player_mark_height(const Canvas& canvas, const Level& level, Rect chicken) {
    const bool shows_a_skill = level.mode == Mode::Walk ? level.tuning.dash > 0 : level.tuning.flaps > 0;
    return chicken.h * (shows_a_skill ? 1.3F : 0.85F) + player_mark_size(canvas);
}

float PlayerMarks::Flight::share_left(float between) const {
    const float left = ticks_left > 0 ? (static_cast<float>(ticks_left) - between) / mark_flight_ticks : 0;
    return left * left;
}

void PlayerMarks::advance(const Level& level, const State& state, std::span<const Event> events) {
    if (state.players.size() == 1) return;
    for (const Player& player : state.players) {
        const Vec place = box_of(level, state, player.id).centre();
        if (player.id == flights_.size()) flights_.push_back({place});
        Flight& flight = flights_[player.id];
        flight.ticks_left = std::max(0, flight.ticks_left - 1);
        for (const Event& event : events) {
            if (event.player != player.id || !is_a_leap(event)) continue;
            flight = {flight.last_place, offset_in_pixels(flight.last_place - place), mark_flight_ticks,
                      event.what == Happened::Carried};
        }
        flight.last_place = place;
    }
}

void PlayerMarks::draw(Canvas& canvas, const View& view, const Frame& frame, Rect area) const {
    if (!frame.has_several() || frame.now.status == Status::Won) return;
    const float size = player_mark_size(canvas);
    const Rect space = area.grown(-1.4F * size);
    const std::vector<Rect> chickens = frame.place_chickens(view);
    const auto flight_of = [&](std::size_t player) { return player < flights_.size() ? flights_[player] : Flight{}; };
    std::vector<Point> marks;
    for (std::size_t n = 0; n < chickens.size(); ++n) {
        const Flight flight = flight_of(n);
        const Point over{chickens[n].centre().x,
                         chickens[n].y - player_mark_height(canvas, frame.level, chickens[n]) + size / 2};
        const Point wanted = over + flight.way_back * (view.zoom * flight.share_left(frame.between));
        marks.push_back(off_what_is_taken(canvas, held_within(space, wanted), size));
    }
    marks = spread_marks(marks, size + 1, space);

    for (std::size_t n = 0; n < chickens.size(); ++n) {
        const Flight flight = flight_of(n);
        const Colour colour = seat_colours[frame.seating[n]];
        const Point way = chickens[n].centre() - marks[n];
        const Point unit = way * (1 / std::max(1.F, std::hypot(way.x, way.y)));
        if (flight.ticks_left > 0 && flight.is_carried) {
            const float bubble = std::max(chickens[n].w, chickens[n].h) * 2.1F;
            canvas.line(marks[n], chickens[n].centre() - unit * (bubble / 2), colour.faded(0.8F), 3);
            canvas.sprite({{"bubble"}, around(chickens[n].centre(), bubble, bubble), colour});
        }
        if (!area.holds(chickens[n].centre())) {
            canvas.sprite({{"arrow"},
                           around(marks[n] + unit * (0.85F * size), size, size),
                           colour,
                           std::atan2(unit.y, unit.x) * 57.296F});
        } else {
            canvas.line(marks[n], marks[n] + unit * (0.8F * size), ink::outline, 3);
        }
    }
    for (std::size_t n = 0; n < chickens.size(); ++n)
        draw_seat_mark(canvas, frame.seating[n], around(marks[n], size, size));
}

}  // namespace coop
