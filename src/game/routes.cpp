#include "game/routes.hpp"

#include <algorithm>

namespace coop {

Timetable make_timetable(std::span<const Vec> stops, bool loop, Fixed speed, std::int32_t wait) {
    Timetable timetable{.speed = speed};
    if (speed == 0) return timetable;
    std::int64_t tick = 0;
    const auto add = [&](Vec from, Vec to, bool backwards) {
        if (from == to) return;
        timetable.legs.push_back({from, to - from, length(to - from), backwards, tick});
        tick += (std::int64_t{timetable.legs.back().length} + speed - 1) / speed + wait;
    };
    for (std::size_t n = 1; n < stops.size(); ++n) add(stops[n - 1], stops[n], false);
    if (loop) {
        add(stops.front(), stops.back(), true);
    } else {
        for (std::size_t n = stops.size() - 1; n > 0; --n) add(stops[n - 1], stops[n], true);
    }
    timetable.period = std::max<std::int64_t>(1, tick);
    return timetable;
}

Vec offset_at(const Timetable& timetable, std::int64_t tick) {
    if (timetable.legs.empty()) return {};
    const std::int64_t phase = tick % timetable.period;
    const Leg& leg = *std::prev(std::ranges::upper_bound(timetable.legs, phase, {}, &Leg::first_tick));
    const std::int64_t gone = std::min<std::int64_t>((phase - leg.first_tick) * timetable.speed, leg.length);
    const std::int64_t along = leg.backwards ? leg.length - gone : gone;
    return leg.from + Vec{mul_div(leg.by.x, along, leg.length), mul_div(leg.by.y, along, leg.length)};
}

}  // namespace coop
