#include "solver/distance_field.hpp"

#include <utility>

#include "collision/free_space.hpp"

namespace coop::solving {
namespace {

constexpr float any_fall = 1e8F;
/// A way that starts by rising from a coin in mid-air may not exist, so it counts as this much longer per px a tick.
constexpr Ticks penalty_per_speed = 25;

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

DistanceField::DistanceField(const Level& level, const NavMesh& mesh, std::span<const Destination> goals, bool gravity,
                             Budget& budget)
    : level_(level),
      mesh_(mesh),
      budget_(budget),
      gravity_(gravity),
      across_(1.0 / cruising_speed(level)),
      upwards_(is_bound_by_gravity(level) ? 1.0 / std::max(pixel, level.tuning.jump * 2 / 3) : across_),
      hardest_launch_(real(mesh.hardest_launch + level.gravity() + pixel)),
      slots_(mesh.cells.size()) {
    budget.spend(mesh.cells.size() / 128 + goals.size());
    for (const Destination& goal : goals) {
        // What is flush with the edge of spikes can still be touched, at the same instant as they are.
        const Box places = mesh.grid.any_in(goal.places) ? goal.places : grown(goal.places, 1);
        mesh.grid.query(places, [&](CellId cell) {
            const Box part = intersection(places, mesh.cells[cell].box);
            offer({.ticks = goal.cost, .cell = cell, .at = nearest_in(part, places.centre()), .footing = part});
        });
    }
}

Ticks DistanceField::ticks_between(Vec a, Vec b) const {
    const double x = std::abs(a.x - b.x) * across_, y = std::abs(a.y - b.y) * upwards_;
    // Both axes move at once, so the shorter is nearly free. Counting a little of it keeps ways straight.
    return level_.mode == Mode::Fly ? std::sqrt(x * x + y * y) : std::max(x, y) + std::min(x, y) / 8;
}

DistanceField::Flight DistanceField::flight_from(const Label& label, Vec place) {
    Flight flight = label.flight;
    if (label.footing.w > 0) {
        const Hurdle landing{label.footing.bottom() - 1, real(std::abs(nearest_in(label.footing, place).x - place.x))};
        flight = {landing, landing};
    } else {
        flight.landing.run += real(std::abs(label.at.x - place.x));
        flight.highest.run += real(std::abs(label.at.x - place.x));
    }
    if (place.y < flight.highest.y) flight.highest = {place.y, 0};
    return flight;
}

float DistanceField::most_fall(Hurdle hurdle, Fixed y) const {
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

float DistanceField::most_fall(Flight flight, Fixed y) const {
    return std::min(most_fall(flight.landing, y), most_fall(flight.highest, y));
}

/// What a longer way must allow to be worth a label. Small differences matter only near the limit of a jump.
float DistanceField::worth_keeping(float fall) const {
    const float jump = real(level_.tuning.jump);
    return fall + 1 + (fall < -jump * 0.7F ? jump / 24 : jump / 5);
}

void DistanceField::offer(Label label) {
    Slot& slot = slots_[label.cell];
    if (gravity_) {
        if (label.footing.w == 0 && most_fall(label.flight, label.at.y) < -hardest_launch_) return;
        const Box box = mesh_.cells[label.cell].box;
        const Vec bottom{box.centre().x, box.bottom() - 1};
        label.most_fall = std::min(real(level_.tuning.max_fall), most_fall(flight_from(label, bottom), bottom.y));
    }
    if (label.footing.w == 0) {
        if (label.most_fall < worth_keeping(slot.most_fall)) return;
        if (label.ticks >= slot.queued_ticks && label.most_fall < worth_keeping(slot.queued_fall)) return;
        slot.queued_ticks = static_cast<float>(label.ticks);
        slot.queued_fall = label.most_fall;
    }
    if (labels_.size() * (sizeof(Label) + sizeof(Entry)) >= budget_.memory_for_a_field()) return;
    queue_.emplace(label.ticks, static_cast<std::uint32_t>(labels_.size()));
    labels_.push_back(label);
}

void DistanceField::spread_to(Ticks ticks) {
    while (!queue_.empty() && frontier() <= ticks && !budget_.is_over()) {
        const std::uint32_t index = queue_.top().second;
        queue_.pop();
        settle(index);
    }
}

void DistanceField::settle(std::uint32_t index) {
    Label& label = labels_[index];
    Slot& slot = slots_[label.cell];
    if (label.footing.w == 0 && label.most_fall < worth_keeping(slot.most_fall)) return;
    slot.most_fall = std::max(slot.most_fall, label.most_fall);
    label.next_in_cell = std::exchange(slot.first_label, index);
    budget_.spend(gravity_ ? 2 : 1);

    const Cell& cell = mesh_.cells[label.cell];
    const bool must_rise = gravity_ && label.footing.w == 0 && label.at.y > label.flight.highest.y + px(8);
    const Fixed clearance = level_.mode == Mode::Fly ? mesh_.cell_size / 2 : 0;  // Flying cannot hug corners.
    for (const CellId near : cell.neighbours) {
        const Vec at = nearest_in(inner(mesh_.cells[near].box, clearance), label.at);
        if (must_rise && at.y < label.at.y) continue;  // A fall cannot turn into a rise in mid-air.
        const Ticks ticks = label.ticks + ticks_between(at, label.at) * cell.slowness;
        offer({.ticks = ticks, .cell = near, .onward = index, .at = at, .flight = flight_from(label, at)});
    }
    for (const Portal& portal : cell.portals) {
        const Vec out = nearest_in(portal.landing, label.at), in = nearest_in(portal.entry, out - portal.shift);
        Flight flight = flight_from(label, out);
        flight.landing.y += in.y - out.y;
        flight.highest.y += in.y - out.y;
        offer(
            {.ticks = label.ticks + ticks_between(out, label.at) + 1, .cell = portal.from, .at = in, .flight = flight});
    }
    if (gravity_) take_off(label, index);
}

void DistanceField::take_off(const Label& label, std::uint32_t index) {
    const std::vector<LaunchPad>& pads = mesh_.cells[label.cell].pads;
    std::uint32_t& used = slots_[label.cell].used_pads;
    const float late_jump = real(level_.tuning.speed) * real(level_.tuning.jump_grace) / 2;
    for (std::size_t n = 0; n < std::min<std::size_t>(pads.size(), 32); ++n) {
        if ((used >> n & 1) != 0) continue;
        const Vec at = nearest_in(pads[n].places, label.at);
        Flight flight = flight_from(label, at);
        for (Hurdle* hurdle : {&flight.landing, &flight.highest}) hurdle->run = std::max(0.F, hurdle->run - late_jump);
        if (most_fall(flight, at.y) < -real(pads[n].launch + level_.gravity() / 2)) continue;
        used |= 1U << n;
        const Ticks ticks = label.ticks + ticks_between(at, label.at) + pads[n].delay;
        offer({.ticks = ticks, .cell = label.cell, .onward = index, .at = at, .footing = pads[n].places});
    }
}

Estimate DistanceField::from(CellId cell, Vec corner, Fixed fall) const {
    if (cell == nothing) return {};
    Estimate best;
    const Label* chosen = nullptr;
    const auto consider = [&](CellId near) {
        for (std::uint32_t n = slots_[near].first_label; n != nothing; n = labels_[n].next_in_cell) {
            const Label& label = labels_[n];
            if (label.ticks >= best.ticks) continue;
            const Ticks ticks = label.ticks + ticks_between(corner, label.at) * mesh_.cells[cell].slowness;
            if (ticks >= best.ticks) continue;
            if (gravity_ && real(fall) > most_fall(flight_from(label, corner), corner.y) + pixel / 4.F) continue;
            best.ticks = ticks;
            chosen = &label;
        }
    };
    consider(cell);
    std::ranges::for_each(mesh_.cells[cell].neighbours, consider);
    if (chosen != nullptr && level_.mode == Mode::Fly) best.towards = furthest_in_sight(*chosen, corner);
    return best;
}

Vec DistanceField::furthest_in_sight(const Label& first, Vec corner) const {
    constexpr int most_labels = 6, looks = 4;
    const Label* label = &first;
    for (int n = 0; n < most_labels && label->onward != nothing; ++n) {
        const Label& next = labels_[label->onward];
        const Vec way = next.at - corner;
        const bool arrived = length(label->at - corner) < mesh_.cell_size / 4;
        for (int look = 1; look < looks && !arrived; ++look) {
            const Vec place = corner + Vec{way.x / looks * look, way.y / looks * look};
            if (mesh_.cell_at(place) == nothing) return label->at;
        }
        label = &next;
        if (length(way) > 3 * std::int64_t{mesh_.cell_size}) break;
    }
    return label->at;
}

Ticks DistanceField::from(Box places) const {
    Ticks best = never;
    mesh_.grid.query(grown(places, 1), [&](CellId cell) {
        const Box part = intersection(grown(places, 1), mesh_.cells[cell].box);
        for (std::uint32_t n = slots_[cell].first_label; n != nothing; n = labels_[n].next_in_cell) {
            const Label& label = labels_[n];
            const Vec at = nearest_in(part, label.at);
            const float rise = gravity_ ? std::max(0.F, -most_fall(flight_from(label, at), at.y)) : 0;
            best = std::min(best,
                            label.ticks + ticks_between(places.centre(), label.at) + rise / pixel * penalty_per_speed);
        }
    });
    return best;
}

}  // namespace coop::solving
