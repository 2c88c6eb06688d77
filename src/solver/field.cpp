#include "solver/field.hpp"

#include <utility>

#include "collision/free_space.hpp"

namespace coop::solving {
namespace {

constexpr float any_fall = 1e8F;
/// A way that starts by rising from a coin in mid-air may not exist, so it counts as this much longer per px a tick.
constexpr Ticks doubt_per_speed = 25;

/// `box` without a margin, down to its middle.
Box inner(Box box, Fixed margin) {
    const Fixed x = std::min(margin, (box.w - 1) / 2), y = std::min(margin, (box.h - 1) / 2);
    return {box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

float real(Fixed value) { return static_cast<float>(value); }

}  // namespace

Fixed cruising_speed(const Level& level) {
    const Tuning& tuning = level.tuning;
    std::int64_t speed = tuning.speed;
    if (level.mode == Mode::Fly && tuning.drag < whole)
        speed = std::min(speed, std::int64_t{tuning.thrust} * tuning.drag / (whole - tuning.drag));
    return static_cast<Fixed>(std::max<std::int64_t>(speed, pixel / 16));
}

Fixed best_fall(const Level& level, const State& state) {
    const Fixed fall = state.bodies[chicken_id].velocity.y + level.gravity() / 2;
    const bool can_jump = state.chicken.grounded || state.chicken.coyote_ticks > 1;
    return can_jump ? std::min(fall, -level.tuning.jump) : fall;
}

Box places_touching(const Level& level, const State& state, ThingId id) {
    return forbidden_by(box_of(level, state, id), level.things[chicken_id].box.size());
}

Field::Field(const Level& level, const Terrain& terrain, std::span<const Destination> goals, bool gravity,
             Effort& effort)
    : level_(level),
      terrain_(terrain),
      effort_(effort),
      gravity_(gravity),
      across_(1.0 / cruising_speed(level)),
      upwards_(is_bound_by_gravity(level) ? 1.0 / std::max(pixel, level.tuning.jump * 2 / 3) : across_),
      hardest_launch_(real(terrain.hardest_launch + level.gravity() + pixel)),
      slots_(terrain.cells.size()) {
    effort.spend(terrain.cells.size() / 128 + goals.size());
    for (const Destination& goal : goals) {
        // What is flush with the edge of spikes can still be touched, at the same instant as they are.
        const Box places = terrain.grid.any_in(goal.places) ? goal.places : grown(goal.places, 1);
        terrain.grid.query(places, [&](CellId cell) {
            const Box part = intersection(places, terrain.cells[cell].box);
            offer({.ticks = goal.cost, .cell = cell, .at = nearest_in(part, places.centre()), .footing = part});
        });
    }
}

Ticks Field::ticks_between(Vec a, Vec b) const {
    const double x = std::abs(a.x - b.x) * across_, y = std::abs(a.y - b.y) * upwards_;
    // Both axes move at once, so the shorter is nearly free. Counting a little of it keeps ways straight.
    return level_.mode == Mode::Fly ? std::sqrt(x * x + y * y) : std::max(x, y) + std::min(x, y) / 8;
}

Field::Flight Field::flight_from(const Mark& mark, Vec place) {
    Flight flight = mark.flight;
    if (mark.footing.w > 0) {
        const Hurdle landing{mark.footing.bottom() - 1, real(std::abs(nearest_in(mark.footing, place).x - place.x))};
        flight = {landing, landing};
    } else {
        flight.landing.run += real(std::abs(mark.at.x - place.x));
        flight.highest.run += real(std::abs(mark.at.x - place.x));
    }
    if (place.y < flight.highest.y) flight.highest = {place.y, 0};
    return flight;
}

float Field::most_fall(Hurdle hurdle, Fixed y) const {
    const float gravity = real(level_.gravity()), terminal = real(level_.tuning.max_fall);
    const float time = hurdle.run * static_cast<float>(across_);
    const float drop = real(hurdle.y - y + std::min(level_.tuning.nudge, px(4)));
    if (drop >= terminal * time) return any_fall;
    if (drop < 0) {
        const float just_enough = std::sqrt(-2 * gravity * drop);
        if (gravity * time <= just_enough) return -just_enough;
    }
    const float fall = drop / time - gravity * time / 2;
    return fall + gravity * time <= terminal ? fall : terminal - std::sqrt(2 * gravity * (terminal * time - drop));
}

float Field::most_fall(Flight flight, Fixed y) const {
    return std::min(most_fall(flight.landing, y), most_fall(flight.highest, y));
}

/// What a longer way must allow to be worth a mark. Small differences matter only near the limit of a jump.
float Field::worth_keeping(float fall) const {
    const float jump = real(level_.tuning.jump);
    return fall + 1 + (fall < -jump * 0.7F ? jump / 24 : jump / 5);
}

void Field::offer(Mark mark) {
    Slot& slot = slots_[mark.cell];
    if (gravity_) {
        if (mark.footing.w == 0 && most_fall(mark.flight, mark.at.y) < -hardest_launch_) return;
        const Box box = terrain_.cells[mark.cell].box;
        const Vec bottom{box.centre().x, box.bottom() - 1};
        mark.most_fall = std::min(real(level_.tuning.max_fall), most_fall(flight_from(mark, bottom), bottom.y));
    }
    if (mark.footing.w == 0) {
        if (mark.most_fall < worth_keeping(slot.most_fall)) return;
        if (mark.ticks >= slot.queued_ticks && mark.most_fall < worth_keeping(slot.queued_fall)) return;
        slot.queued_ticks = static_cast<float>(mark.ticks);
        slot.queued_fall = mark.most_fall;
    }
    if (marks_.size() * (sizeof(Mark) + sizeof(Entry)) >= effort_.memory_for_a_field()) return;
    queue_.emplace(mark.ticks, static_cast<std::uint32_t>(marks_.size()));
    marks_.push_back(mark);
}

void Field::spread_to(Ticks ticks) {
    while (!queue_.empty() && frontier() <= ticks && !effort_.is_over()) {
        const std::uint32_t index = queue_.top().second;
        queue_.pop();
        settle(index);
    }
}

void Field::settle(std::uint32_t index) {
    Mark& mark = marks_[index];
    Slot& slot = slots_[mark.cell];
    if (mark.footing.w == 0 && mark.most_fall < worth_keeping(slot.most_fall)) return;
    slot.most_fall = std::max(slot.most_fall, mark.most_fall);
    mark.next_in_cell = std::exchange(slot.first_mark, index);
    effort_.spend(gravity_ ? 2 : 1);

    const Cell& cell = terrain_.cells[mark.cell];
    const bool must_rise = gravity_ && mark.footing.w == 0 && mark.at.y > mark.flight.highest.y + px(8);
    const Fixed clearance = level_.mode == Mode::Fly ? terrain_.pitch / 2 : 0;  // Flying cannot hug corners.
    for (const CellId near : cell.neighbours) {
        const Vec at = nearest_in(inner(terrain_.cells[near].box, clearance), mark.at);
        if (must_rise && at.y < mark.at.y) continue;  // A fall cannot turn into a rise in mid-air.
        const Ticks ticks = mark.ticks + ticks_between(at, mark.at) * cell.slowness;
        offer({.ticks = ticks, .cell = near, .onward = index, .at = at, .flight = flight_from(mark, at)});
    }
    for (const Portal& portal : cell.portals) {
        const Vec out = nearest_in(portal.landing, mark.at), in = nearest_in(portal.entry, out - portal.shift);
        Flight flight = flight_from(mark, out);
        flight.landing.y += in.y - out.y;
        flight.highest.y += in.y - out.y;
        offer({.ticks = mark.ticks + ticks_between(out, mark.at) + 1, .cell = portal.from, .at = in, .flight = flight});
    }
    if (gravity_) take_off(mark, index);
}

void Field::take_off(const Mark& mark, std::uint32_t index) {
    const std::vector<Pad>& pads = terrain_.cells[mark.cell].pads;
    std::uint32_t& used = slots_[mark.cell].used_pads;
    const float late_jump = real(level_.tuning.speed) * real(level_.tuning.jump_grace) / 2;
    for (std::size_t n = 0; n < std::min<std::size_t>(pads.size(), 32); ++n) {
        if ((used >> n & 1) != 0) continue;
        const Vec at = nearest_in(pads[n].places, mark.at);
        Flight flight = flight_from(mark, at);
        for (Hurdle* hurdle : {&flight.landing, &flight.highest}) hurdle->run = std::max(0.F, hurdle->run - late_jump);
        if (most_fall(flight, at.y) < -real(pads[n].launch + level_.gravity() / 2)) continue;
        used |= 1U << n;
        const Ticks ticks = mark.ticks + ticks_between(at, mark.at) + pads[n].delay;
        offer({.ticks = ticks, .cell = mark.cell, .onward = index, .at = at, .footing = pads[n].places});
    }
}

Estimate Field::from(CellId cell, Vec corner, Fixed fall) const {
    if (cell == nothing) return {};
    Estimate best;
    const Mark* chosen = nullptr;
    const auto consider = [&](CellId near) {
        for (std::uint32_t n = slots_[near].first_mark; n != nothing; n = marks_[n].next_in_cell) {
            const Mark& mark = marks_[n];
            if (mark.ticks >= best.ticks) continue;
            const Ticks ticks = mark.ticks + ticks_between(corner, mark.at) * terrain_.cells[cell].slowness;
            if (ticks >= best.ticks) continue;
            if (gravity_ && real(fall) > most_fall(flight_from(mark, corner), corner.y) + pixel / 4.F) continue;
            best.ticks = ticks;
            chosen = &mark;
        }
    };
    consider(cell);
    std::ranges::for_each(terrain_.cells[cell].neighbours, consider);
    if (chosen != nullptr && level_.mode == Mode::Fly) best.towards = furthest_in_sight(*chosen, corner);
    return best;
}

Vec Field::furthest_in_sight(const Mark& first, Vec corner) const {
    constexpr int most_marks = 6, looks = 4;
    const Mark* mark = &first;
    for (int n = 0; n < most_marks && mark->onward != nothing; ++n) {
        const Mark& next = marks_[mark->onward];
        const Vec way = next.at - corner;
        const bool arrived = length(mark->at - corner) < terrain_.pitch / 4;
        for (int look = 1; look < looks && !arrived; ++look) {
            const Vec place = corner + Vec{way.x / looks * look, way.y / looks * look};
            if (terrain_.cell_at(place) == nothing) return mark->at;
        }
        mark = &next;
        if (length(way) > 3 * std::int64_t{terrain_.pitch}) break;
    }
    return mark->at;
}

Ticks Field::from(Box places) const {
    Ticks best = never;
    terrain_.grid.query(grown(places, 1), [&](CellId cell) {
        const Box part = intersection(grown(places, 1), terrain_.cells[cell].box);
        for (std::uint32_t n = slots_[cell].first_mark; n != nothing; n = marks_[n].next_in_cell) {
            const Mark& mark = marks_[n];
            const Vec at = nearest_in(part, mark.at);
            const float rise = gravity_ ? std::max(0.F, -most_fall(flight_from(mark, at), at.y)) : 0;
            best =
                std::min(best, mark.ticks + ticks_between(places.centre(), mark.at) + rise / pixel * doubt_per_speed);
        }
    });
    return best;
}

}  // namespace coop::solving
