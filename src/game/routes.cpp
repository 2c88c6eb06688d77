#include "game/routes.hpp"

#include <algorithm>

namespace coop {

Timetable make_timetable(std::span<const Vec> stops, bool loop, Fixed speed, std::int32_t wait, bool halts_at_all) {
    Timetable timetable{.speed = speed};
    if (speed == 0) return timetable;
    std::int64_t clock = 0;
    const auto finish_the_tick = [&] { clock = (clock + speed - 1) / speed * speed; };
    const auto add = [&](Vec from, Vec to, bool backwards) {
        if (from == to) return;
        timetable.legs.push_back({from, to - from, length(to - from), backwards, clock});
        clock += timetable.legs.back().length;
        if (wait > 0 || halts_at_all) finish_the_tick();
        clock += std::int64_t{wait} * speed;
    };
    for (std::size_t n = 1; n < stops.size(); ++n) add(stops[n - 1], stops[n], false);
    // A loop has no far end, unless it is only there and back.
    if (!loop || timetable.legs.size() == 1) finish_the_tick();
    if (loop) {
        add(stops.front(), stops.back(), true);
    } else {
        for (std::size_t n = stops.size() - 1; n > 0; --n) add(stops[n - 1], stops[n], true);
    }
    finish_the_tick();
    timetable.period = std::max<std::int64_t>(1, clock / speed);
    return timetable;
}

std::vector<Leg>::const_iterator leg_at(const Timetable& timetable, std::int64_t tick) {
    return std::prev(
        std::ranges::upper_bound(timetable.legs, tick % timetable.period * timetable.speed, {}, &Leg::begin));
}

Vec offset_at(const Timetable& timetable, std::int64_t tick) {
    if (timetable.legs.empty()) return {};
    const Leg& leg = *leg_at(timetable, tick);
    const std::int64_t gone = std::min<std::int64_t>(tick % timetable.period * timetable.speed - leg.begin, leg.length);
    const std::int64_t along = leg.backwards ? leg.length - gone : gone;
    return leg.from + Vec{mul_div(leg.by.x, along, leg.length), mul_div(leg.by.y, along, leg.length)};
}

}  // namespace coop
