#include "solver/landings.hpp"

#include <numeric>

#include "collision/push_out.hpp"
#include "solver/facts.hpp"

namespace coop::solving {
namespace {

/// Lifts that take longer than this to repeat together are not followed tick by tick.
constexpr std::int64_t longest_lift_period = 8192;

}  // namespace

Landings::Landings(const Level& level)
    : level_(level), chicken_(level.chicken().box), area_(roaming_area(level, chicken_.size())) {
    std::vector<Box> boxes;
    boxes.reserve(level.things.size());
    for (const Thing& thing : level.things) boxes.push_back(route_hull(level, thing));
    grid_ = Grid(boxes);
}

std::vector<Box> Landings::on(ThingId id) const {
    const Box target = level_.thing(id).box;
    const Box wanted = centred_on(chicken_, target);
    if (level_.kind_of(id) != Kind::Checkpoint) return ends_of_push(kept_within(wanted, area_));
    const Box inside = kept_within(wanted, level_.bounds);
    if (near(inside, Solid | Hurts).empty()) return {unit_box(inside.corner())};
    // The respawn point is no further off than the place from which the checkpoint was touched.
    const Fixed radius = length(target.size() + chicken_.size()) / 2 + length(inside.corner() - wanted.corner());
    return {grown(unit_box(inside.corner()), radius + 2)};
}

std::vector<ThingId> Landings::near(Box box, unsigned traits) const {
    std::vector<ThingId> found;
    grid_.query(box, [&](ThingId id) {
        if (has(level_.kind_of(id), traits) && !has(level_.kind_of(id), Enemy)) found.push_back(id);
    });
    return found;
}

/// The push-out with the lifts as they are at `tick`, or else with each filling its whole path.
Vec Landings::push(Box box, std::optional<std::int32_t> tick) const {
    const auto solids = [&](Box place) {
        std::optional<Box> all;
        for (const ThingId id : near(place, Solid)) {
            const Thing& thing = level_.thing(id);
            const Box solid =
                tick && thing.kind == Kind::Lift ? place_on_route(level_, id, *tick) : route_hull(level_, thing);
            if (overlaps(place, solid)) take_in(all, solid);
        }
        return all;
    };
    return pushed_out(level_, box, solids).corner() - box.corner();
}

std::vector<Box> Landings::ends_of_push(Box box) const {
    const Vec longest = push(box, std::nullopt);
    const bool stays_in = contains(level_.bounds, box + longest) || longest == Vec{};
    const Fixed most = stays_in ? length(longest) : std::max(area_.w, area_.h);
    std::int64_t period = 1;
    for (const ThingId id : near(grown(box, most), Solid)) {
        const Thing& solid = level_.thing(id);
        if (is_permanent_solid(solid) || period > longest_lift_period) continue;
        const bool keeps_time = solid.kind == Kind::Lift && !is_conditional(solid);
        period = keeps_time ? std::lcm(period, period_of(level_, id)) : longest_lift_period + 1;
    }
    // With too many cases to try, take every place on the two axes as far as the longest push.
    if (period > longest_lift_period)
        return {{box.x - most, box.y, 2 * most + 1, 1}, {box.x, box.y - most, 1, 2 * most + 1}};
    std::vector<Box> places;
    places.reserve(static_cast<std::size_t>(period));
    for (std::int32_t tick = 0; tick < period; ++tick) places.push_back(unit_box(box.corner() + push(box, tick)));
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

}  // namespace coop::solving
