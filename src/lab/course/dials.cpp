#include "lab/course/dials.hpp"

#include "lab/crowd.hpp"
#include "levels/values.hpp"

namespace coop {
namespace {

/// Null if there is no wall.
template <class AnyLevel>
auto* narrowest_wall(AnyLevel& level) {
    const auto walls = std::span(level.things).subspan(level.first(Kind::Wall), level.count(Kind::Wall));
    return walls.empty() ? nullptr
                         : &*std::ranges::min_element(walls, {}, [](const Thing& wall) { return wall.box.w; });
}

bool has_bounce(const Thing& thing) { return thing.kind == Kind::Ball || thing.kind == Kind::Bumper; }

void apply_dial(Level& level, Quantity dial, std::int32_t stored) {
    switch (dial) {
        case Quantity::Speed: level.tuning.speed = stored; break;
        case Quantity::Gravity: level.tuning.gravity = stored; break;
        case Quantity::Thrust: level.tuning.thrust = stored; break;
        case Quantity::Drag: level.tuning.drag = stored; break;
        case Quantity::Cell: level.cell = stored; break;
        case Quantity::Wrap: level.edges = stored != 0 ? Edges::Wrap : Edges::Clamp; break;
        case Quantity::Thickness:
            if (Thing* wall = narrowest_wall(level)) wall->box.w = stored;
            break;
        case Quantity::Bounce:
            for (Thing& thing : level.things) thing.bounce = has_bounce(thing) ? stored : thing.bounce;
            break;
        default: break;
    }
}

}  // namespace

Readings starting_dials(const Level& level, const LessonStep& step) {
    const Thing* wall = narrowest_wall(level);
    const auto bouncer = std::ranges::find_if(level.things, has_bounce);
    Readings dials;
    dials[Quantity::Speed] = to_pixels(level.tuning.speed);
    dials[Quantity::Thickness] = wall != nullptr ? to_pixels(wall->box.w) : 0;
    dials[Quantity::Gravity] = to_pixels(level.tuning.gravity);
    dials[Quantity::Thrust] = to_pixels(level.tuning.thrust);
    dials[Quantity::Drag] = as_written(level.tuning.drag, Unit::Factor);
    dials[Quantity::Bounce] = bouncer != level.things.end() ? as_written(bouncer->bounce, Unit::Factor) : 1;
    dials[Quantity::Wrap] = level.edges == Edges::Wrap ? 1 : 0;
    dials[Quantity::Grid] = 1;
    dials[Quantity::Cell] = to_pixels(level.cell);
    dials[Quantity::Pace] = ticks_per_second;
    dials[Quantity::Mistake] = step.mistake != Mistake::None ? 1 : 0;
    for (const auto& [dial, value] : step.settings) dials[dial] = value;
    return dials;
}

std::span<const double> dial_stops(Quantity dial) {
    static constexpr auto speeds = std::to_array<double>({1, 2, 4, 6, 8, 12, 16, 24, 40, 60, 100, 160, 300});
    static constexpr auto widths = std::to_array<double>({1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128});
    static constexpr auto pulls = std::to_array<double>({0, 0.125, 0.25, 0.5, 1, 2, 4});
    static constexpr auto drags = std::to_array<double>({0.8, 0.9, 0.95, 0.97, 0.98, 1});
    static constexpr auto bounces = std::to_array<double>({0, 0.25, 0.5, 0.75, 1, 1.25});
    static constexpr auto crowds = std::to_array<double>({0, 5, 10, 20, 40, 80, 160, 320, 640});
    static constexpr auto cells = std::to_array<double>({4, 6, 10, 16, 25, 40, 64, 100, 160, 250, 400});
    static constexpr auto paces = std::to_array<double>({2, 4, 8, 15, 30, 60});
    static constexpr auto off_and_on = std::to_array<double>({0, 1});
    switch (dial) {
        case Quantity::Speed: return speeds;
        case Quantity::Thickness: return widths;
        case Quantity::Gravity:
        case Quantity::Thrust: return pulls;
        case Quantity::Drag: return drags;
        case Quantity::Bounce: return bounces;
        case Quantity::Balls: return crowds;
        case Quantity::Cell: return cells;
        case Quantity::Pace: return paces;
        default: return off_and_on;
    }
}

double next_stop(Quantity dial, double value, int way) {
    const std::span<const double> stops = dial_stops(dial);
    const auto above = std::ranges::upper_bound(stops, value), not_below = std::ranges::lower_bound(stops, value);
    if (way > 0) return above != stops.end() ? *above : value;
    return not_below != stops.begin() ? *std::prev(not_below) : value;
}

Level dialled(Level level, const LessonStep& step, const Readings& dials) {
    const auto apply = [&](Quantity dial) { apply_dial(level, dial, to_stored(dials[dial], quantity_row(dial).unit)); };
    for (const auto& setting : step.settings) apply(setting.first);
    for (const Quantity dial : step.dials) apply(dial);
    if (level.goal != Goal::Endless) level.goal = Goal::None;
    level.time_limit = 0;
    prepare(level);
    if (dials[Quantity::Balls] == 0) return level;
    const Spread spread = dials[Quantity::Clump] != 0 ? Spread::Clump : Spread::Even;
    return with_balls(level, start(level), static_cast<std::size_t>(dials[Quantity::Balls]), level.bounds, spread)
        .level;
}

}  // namespace coop
