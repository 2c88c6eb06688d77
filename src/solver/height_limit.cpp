#include "solver/height_limit.hpp"

#include "collision/free_space.hpp"
#include "game/behaviour.hpp"
#include "solver/facts.hpp"

namespace coop::solving {
namespace {

/// `speed * factor`, rounded up, as far as the speed limit.
Fixed multiplied(Fixed speed, Ratio factor) {
    return static_cast<Fixed>(std::min<std::int64_t>((std::int64_t{speed} * factor + whole - 1) / whole, max_speed));
}

/// The kinds with a behaviour whose every way of lifting the chicken is allowed for here.
constexpr std::array kinds_allowed_for{
    Kind::Lift,   Kind::Ball,       Kind::Fox,        Kind::Hawk,   Kind::Coin,       Kind::Heart,   Kind::Magnet,
    Kind::Key,    Kind::Door,       Kind::Checkpoint, Kind::Exit,   Kind::Teleporter, Kind::Spikes,  Kind::Spring,
    Kind::Bumper, Kind::Trampoline, Kind::Saw,        Kind::Switch, Kind::Gate,       Kind::Crumble, Kind::Bale};

/// Any other kind may have a Surface and nothing more. If it has more, a level with it has no limit.
bool is_allowed_for(Kind kind) {
    const Behaviour& does = behaviour_of(kind);
    return does == Behaviour{.touch_order = does.touch_order, .surface = does.surface} ||
           std::ranges::count(kinds_allowed_for, kind) > 0;
}

/// Whether stomps may go on for ever, or at any height: a fox is emitted, leaps or charges, or takes no hit from them.
bool has_endless_stomps(const Level& level) {
    const auto is_unruly = [&](ThingId fox) {
        return level.things[fox].attacks + level.things[fox].sleeps + level.things[fox].armoured != 0;
    };
    return std::ranges::count(level.prototypes, Kind::Fox, &Thing::kind) > 0 ||
           std::ranges::any_of(level.ids(Kind::Fox), is_unruly);
}

}  // namespace

HeightLimit::HeightLimit(const Level& level, const Landings& landings)
    : level_(level),
      landings_(landings),
      size_(level.chicken().box.size()),
      area_(roaming_area(level, size_)),
      stomp_(std::max(level.tuning.stomp, level.tuning.jump)) {
    if (level.mode != Mode::Platform || level.gravity() == 0 || has_endless_stomps(level) ||
        !std::ranges::all_of(level.kinds_present, is_allowed_for)) {
        give_up();
        return;
    }
    const Fixed start_fall = level.chicken().vy;
    extremes_ = {.highest = area_.bottom(),
                 .fastest_rise = can_flap(level) ? level.tuning.flap : 0,
                 .fastest_fall = std::max(level.tuning.max_fall, start_fall)};
    put_down_on(first_chicken, std::max(0, -start_fall));
    respawn_at(first_chicken);
    // A chicken that began on or over a lift respawns on it, wherever it has got to.
    const Box below = from_edges(level.start.left(), level.start.top(), level.start.right(), area_.bottom());
    for (const ThingId id : level.ids(Kind::Lift)) {
        const Thing& lift = level.thing(id);
        if (!overlaps(below, place_on_route(level, id, 0))) continue;
        const Box route = route_hull(level, lift);
        respawn_within({route.x - size_.x, route.y - size_.y, route.w + 2 * size_.x, route.h - lift.box.h + size_.y},
                       id);
    }
    // A fox that may fall or ride a lift could be under the chicken at the top of any rise, once for each hit.
    for (const ThingId id : level.ids(Kind::Fox)) {
        const Thing& fox = level.thing(id);
        extremes_.fastest_rise = std::max(extremes_.fastest_rise, stomp_);
        if (keeps_its_height(fox.box)) continue;
        if (fox.hits > 1 && never_rises(fox.box)) {
            launch(fox.box.top() - size_.y, stomp_);
        } else {
            spare_ = std::min<std::int64_t>(spare_ + fox.hits * rise(stomp_), area_.h);
        }
    }
}

std::optional<Box> HeightLimit::too_high() const {
    // At the very top of a rise, a nudge can still ease the chicken up on to a corner.
    const std::int64_t limit = extremes_.highest - spare_ - level_.tuning.nudge;
    if (limit <= area_.top()) return std::nullopt;
    return from_edges(area_.left(), area_.top(), area_.right(), static_cast<Fixed>(limit));
}

bool HeightLimit::raise(const Reach& reach) {
    const Extremes before = extremes_;
    const Grid rooms(reach.rooms);
    for (ThingId id = 0; id < level_.things.size(); ++id) add_launches_from(id, reach, rooms);

    const Box on_the_bottom_edge = places_on_top_of({area_.x, area_.bottom(), area_.w, 1});
    if (rooms.any_in(on_the_bottom_edge)) {
        if (level_.edges == Edges::Clamp) launch(on_the_bottom_edge.y, level_.tuning.jump);
        if (level_.edges == Edges::Wrap) give_up();  // It falls through, and comes in at the top.
    }
    return extremes_ != before;
}

/// The most height that an upward speed gives: `speed + (speed - gravity) + ...`, and a nudge in each tick that is
/// faster than a jump. A slower nudge needs no allowance, because it ends on a solid's top, which is a launch itself.
std::int64_t HeightLimit::coast(Fixed speed) const {
    const std::int64_t gravity = level_.gravity();
    const auto ticks_above = [&](Fixed slower) { return (std::max(0, speed - slower) + gravity - 1) / gravity; };
    const std::int64_t ticks = ticks_above(0);
    return ticks * speed - gravity * ticks * (ticks - 1) / 2 + ticks_above(level_.tuning.jump) * level_.tuning.nudge;
}

/// The same with every flap added, up to more than any level's height. Whatever restores flaps is a launch too.
std::int64_t HeightLimit::rise(Fixed speed) const {
    const std::int64_t most = 4 * std::int64_t{max_coordinate};
    return std::min(most, coast(speed) + level_.tuning.flaps * std::min(most, coast(level_.tuning.flap)));
}

/// Allows for the chicken going up at `speed` with its top at `top`.
void HeightLimit::launch(Fixed top, Fixed speed) {
    extremes_.highest = std::min(extremes_.highest, top - rise(speed));
    extremes_.fastest_rise = std::max(extremes_.fastest_rise, speed);
}

/// Lifts the limit to the top of the level, so that it proves nothing.
void HeightLimit::give_up() { extremes_.highest = std::min<std::int64_t>(extremes_.highest, area_.top()); }

void HeightLimit::put_down_on(ThingId id, Fixed speed) {
    for (const Box places : landings_.on(id)) {
        launch(places.top(), speed);
        // A push-out can leave it beyond an edge, where no flood looks. A checkpoint's place is always within them.
        if (level_.kind_of(id) != Kind::Checkpoint && !contains(corners_within(area_, size_), places)) give_up();
    }
}

/// A chicken that respawns over a deadly drop hovers there, and can jump as if from the ground.
void HeightLimit::respawn_at(ThingId id) {
    put_down_on(id, level_.tuning.jump);
    for (const Box places : landings_.on(id)) respawn_within(covered_from(places, size_), nothing);
}

/// A respawn steps clear of a saw or of a solid that has come back, perhaps upwards and over whatever else is there.
/// The chicken is then held still, and a lift that runs over it may squeeze it out anywhere.
void HeightLimit::respawn_within(Box covered, ThingId own_lift) {
    const auto comes_and_goes = [&](ThingId id) {
        return id != own_lift && (level_.has(id, Moves | Reappears) || is_conditional(level_.things[id]));
    };
    const bool steps = std::ranges::any_of(landings_.near(covered, Solid | Hurts), comes_and_goes);
    for (Fixed top = covered.bottom(); steps && covered.top() < top && covered.top() > area_.top();) {
        top = covered.top();
        for (const ThingId id : landings_.near(covered, Solid | Hurts)) {
            const Fixed above = route_hull(level_, level_.thing(id)).top() - size_.y;
            covered = hull(covered, placed(covered, {covered.x, std::min(covered.y, above)}));
        }
    }
    if (steps) launch(covered.top(), level_.tuning.jump);
    const auto squeezes = [&](ThingId id) { return id != own_lift && has(level_.kind_of(id), Moves); };
    if (std::ranges::any_of(landings_.near(grown(covered, 1), Solid), squeezes)) give_up();
}

/// Whether nothing can put a fox higher than it starts: no lift, wrapped edge or push-out.
bool HeightLimit::never_rises(Box fox) const {
    return level_.count(Kind::Lift) == 0 && level_.edges != Edges::Wrap && contains(level_.bounds, fox) &&
           landings_.near(fox, Solid).empty();
}

/// Whether a fox starts on a floor that it can never leave. It turns back at a drop, but not at a wrapped edge.
bool HeightLimit::keeps_its_height(Box fox) const {
    if (level_.edges == Edges::Wrap || !contains(level_.bounds, fox) || !landings_.near(fox, Solid).empty())
        return false;
    bool has_floor = level_.edges == Edges::Clamp && fox.bottom() == level_.bounds.bottom();
    for (const ThingId id : landings_.near(grown({area_.x, fox.y, area_.w, fox.h}, 1), Solid | OneWay)) {
        const Thing& solid = level_.thing(id);
        if (has(solid, Moves | Vanishes)) return false;
        has_floor |= solid.box.top() == fox.bottom() && overlaps(solid.box, fox + Vec{0, 1});
    }
    return has_floor;
}

void HeightLimit::add_launches_from(ThingId id, const Reach& reach, const Grid& rooms) {
    const Thing& thing = level_.thing(id);
    if (const Fixed push = surface_of(thing).push.y; push < 0) {
        // It can carry the chicken out of its top, with all the speed that it came with.
        const Box covered = route_hull(level_, thing);
        const bool is_inside_only = !has(thing.kind, Solid | OneWay | Moves);
        if (is_inside_only ? reach.touched[id] : rooms.any_in(forbidden_by(grown(covered, 1), size_)))
            launch(covered.top() - size_.y + push - level_.tuning.nudge, extremes_.fastest_rise);
    }
    if (has(thing.kind, Solid | OneWay)) {
        add_launches_from_solid(thing, rooms);
    } else if (thing.kind == Kind::Fox) {
        const Box above_its_row = places_on_top_of({area_.x, thing.box.y, area_.w, 1});
        if (rooms.any_in(above_its_row)) launch(above_its_row.y, stomp_);
    } else if (thing.kind == Kind::Teleporter) {
        // The chicken keeps its speed.
        if (reach.touched[id] && level_.partner_of(id) != nothing)
            put_down_on(level_.partner_of(id), extremes_.fastest_rise);
    } else if (thing.kind == Kind::Checkpoint) {
        if (reach.touched[id]) respawn_at(id);
    }
}

// A solid that can vanish is no obstacle to the flood, and counts here as a floor all the same.
void HeightLimit::add_launches_from_solid(const Thing& solid, const Grid& rooms) {
    const Tuning& tuning = level_.tuning;
    const Box on_top = places_on_top_of(route_hull(level_, solid));
    if (has(solid.kind, Moves)) {
        // A lift can catch up with a rising chicken, which then still has its speed at the top of the lift's path.
        if (rooms.any_in(forbidden_by(grown(route_hull(level_, solid), 1), size_)))
            launch(on_top.y, std::max(tuning.jump, extremes_.fastest_rise));
        return;
    }
    if (rooms.any_in(on_top)) {
        launch(on_top.y, tuning.jump);
        const Fixed fall = extremes_.fastest_fall;
        if (solid.kind == Kind::Spring && solid.facing == Up) launch(on_top.y, solid.power);
        if (solid.kind == Kind::Bumper) launch(on_top.y, multiplied(fall, solid.bounce));
        if (solid.kind == Kind::Trampoline)
            launch(on_top.y, std::min(max_speed, std::max(fall, tuning.jump) + tuning.boost));
    }
    // What sends the chicken down faster than it can fall makes its next bounce higher.
    if (rooms.any_in(placed(on_top, {on_top.x, solid.box.bottom()}))) {
        Fixed& fall = extremes_.fastest_fall;
        if (solid.kind == Kind::Spring && solid.facing == Down) fall = std::max(fall, solid.power);
        if (solid.kind == Kind::Bumper) fall = std::max(fall, multiplied(extremes_.fastest_rise, solid.bounce));
    }
}

/// The places of the chicken's corner at which it stands on `box`.
Box HeightLimit::places_on_top_of(Box box) const {
    return {box.x - size_.x + 1, box.y - size_.y, box.w + size_.x - 1, 1};
}

}  // namespace coop::solving
