#include "solver/terrain.hpp"

#include "collision/angle.hpp"

namespace coop::solving {
namespace {

/// Lines are followed in steps, and no further than this many.
constexpr int most_probes = 96;

}  // namespace

Terrain::Terrain(const Level& level)
    : level_(level),
      egg_(egg_box(level, {})),
      egg_range_(static_cast<Fixed>(
          std::min<std::int64_t>(std::int64_t{level.tuning.egg_speed} * level.tuning.egg_life, px(4'000)))) {
    std::vector<Box> boxes;
    for (ThingId id = level.movers_end; id < level.things.size(); ++id) {
        if (!has(level.kind_of(id), Solid | OneWay)) continue;
        ids_.push_back(id);
        boxes.push_back(level.thing(id).box);
    }
    grid_ = Grid(boxes);
}

bool Terrain::any_in(Box box, unsigned traits, unsigned except) const {
    bool found = false;
    each_in(box, [&](ThingId id) { found |= level_.has(id, traits) && !level_.has(id, except); });
    return found;
}

Box Terrain::patrol_of(ThingId fox, Box box) const {
    const bool falls = level_.gravity() > 0;
    const Fixed stride = std::clamp(std::min(box.w, box.h), pixel, px(24));
    const auto is_free = [&](Box place) { return contains(level_.bounds, place) && !any_in(place, Solid, Vanishes); };
    const auto has_floor = [&](Box place) {
        const Box below{place.x, place.bottom(), place.w, stride};
        return below.bottom() > level_.bounds.bottom() || any_in(below, Solid | OneWay);
    };
    for (int n = 0; falls && n < most_probes && !has_floor(box); ++n) box.y += stride;

    const Axis axis = falls ? Axis::X : axis_of(level_.thing(fox).facing);
    Box all = box;
    for (const int way : {-1, 1}) {
        Box place = box;
        for (int n = 0; n < most_probes && level_.thing(fox).speed > 0; ++n) {
            place = place + along(axis, way * stride);
            if (!is_free(place) || (falls && !has_floor(place))) break;
            all = hull(all, place);
        }
    }
    return all;
}

std::vector<Vec> Terrain::firing_places(Vec target) const {
    const Fixed stride = std::max({egg_.w, egg_range_ / most_probes, 1});
    std::vector<Vec> places;
    for (Fixed angle = 0; angle < full_turn; angle += full_turn / 48) {
        for (Fixed distance = stride; distance < egg_range_; distance += stride) {
            const Box egg = centred_on(egg_, unit_box(target + pointing(angle, distance)));
            bool stopped = !overlaps(level_.bounds, egg);
            each_in(egg,
                    [&](ThingId id) { stopped |= has(level_.kind_of(id), Solid) && level_.kind_of(id) != Kind::Bale; });
            if (stopped) break;
            places.push_back(centred_on(level_.chicken().box, egg).corner());
        }
    }
    return places;
}

bool Terrain::has_clear_shot(const State& state, ThingId target) const {
    const Box aim = box_of(level_, state, target);
    const Vec from = box_of(level_, state, first_chicken).centre(), way = aim.centre() - from;
    if (length(nearest_in(aim, from) - from) > egg_range_) return false;
    const int probes = std::min(most_probes, length(way) / px(16) + 1);
    bool clear = true;
    for (int n = 1; n < probes && clear; ++n) {
        const Box place = unit_box(from + Vec{mul_div(way.x, n, probes), mul_div(way.y, n, probes)});
        each_in(place, [&](ThingId id) {
            clear &= !has(level_.kind_of(id), Solid) || level_.kind_of(id) == Kind::Bale || !is_live(state, id);
        });
    }
    return clear;
}

ThingId Terrain::bale_before(const State& state, Vec place) const {
    if (level_.count(Kind::Bale) == 0) return nothing;
    const Box chicken = box_of(level_, state, first_chicken);
    const auto gap = [&](ThingId id) { return length_squared(level_.thing(id).box.centre() - chicken.centre()); };
    ThingId nearest = nothing;
    each_in(grown(hull(chicken, placed(chicken, place)), pixel), [&](ThingId id) {
        if (level_.kind_of(id) != Kind::Bale || !is_live(state, id)) return;
        if (nearest == nothing || std::pair(gap(id), id) < std::pair(gap(nearest), nearest)) nearest = id;
    });
    return nearest;
}

}  // namespace coop::solving
