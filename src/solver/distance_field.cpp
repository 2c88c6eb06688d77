#include "solver/distance_field.hpp"

#include <utility>

#include "collision/free_space.hpp"

namespace coop::solving {
namespace {

constexpr float any_fall = 1e8F;
/// A way that starts by rising from a coin in mid-air may not exist, so it counts as this much longer per px a tick.
constexpr Ticks penalty_per_speed = 25;
/// Added to a way between two targets that needs a switch to have been worked beforehand.
constexpr Ticks other_colours_penalty = 500;
/// More flaps than this are as good as endless, and are not counted.
constexpr std::int32_t most_flaps_counted = 6;
constexpr std::size_t most_layers = 64;

/// `box` without a margin, down to its middle.
Box inner(Box box, Fixed margin) {
    const Fixed x = std::min(margin, (box.w - 1) / 2), y = std::min(margin, (box.h - 1) / 2);
    return {box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

float real(Fixed value) { return static_cast<float>(value); }

double haste_in(const Level& level) {
    const Tuning& tuning = level.tuning;
    if (has_recoil(level)) return 0.5;
    if (!can_dash(level)) return level.mode == Mode::Platform ? 0.75 : 0.85;
    const double dashing = static_cast<double>(tuning.dash_time) / (tuning.dash_time + tuning.dash_rest);
    return 0.75 / std::max(1.0, 1 - dashing + dashing * tuning.dash / cruising_speed(level));
}

}  // namespace

bool flies_by_recoil(const Level& level) {
    return has_recoil(level) && (level.tuning.thrust <= level.gravity() + pixel / 32 || level.tuning.speed < pixel);
}

Fixed cruising_speed(const Level& level) {
    const Tuning& tuning = level.tuning;
    if (flies_by_recoil(level)) return std::clamp(tuning.recoil, px(2), px(5));
    std::int64_t speed = tuning.speed;
    if (level.mode == Mode::Fly && tuning.drag < whole)
        speed = std::min(speed, std::int64_t{tuning.thrust} * tuning.drag / (whole - tuning.drag));
    return static_cast<Fixed>(std::max<std::int64_t>(speed, pixel / 16));
}

Fixed best_fall(const Level& level, const State& state) {
    const Fixed fall = state.bodies[first_chicken].velocity.y + level.gravity() / 2;
    const Player& player = lone_player(state);
    const bool can_jump = player.grounded || player.coyote_ticks > 1;
    return can_jump ? std::min(fall, -level.tuning.jump) : fall;
}

Box places_touching(const Level& level, const State& state, ThingId id) {
    return forbidden_by(box_of(level, state, id), level.chicken().box.size());
}

DistanceField::DistanceField(const Level& level, const NavMesh& mesh, std::span<const Destination> goals, Rules rules,
                             Budget& budget)
    : level_(level),
      mesh_(mesh),
      budget_(budget),
      strict_(rules == Rules::Strict),
      gravity_(strict_ && is_bound_by_gravity(level)),
      across_(1.0 / cruising_speed(level)),
      upwards_(is_bound_by_gravity(level) ? 1.0 / std::max(pixel, level.tuning.jump * 2 / 3) : across_),
      haste_(haste_in(level)),
      hardest_launch_(real(mesh.hardest_launch + level.gravity() + pixel)),
      slowest_fall_(
          real(can_glide(level) ? std::min(level.tuning.glide, level.tuning.max_fall) : level.tuning.max_fall)),
      first_labels_(mesh.cells.size(), nothing) {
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
    const float gravity = real(level_.gravity()), terminal = slowest_fall_;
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

/// How many times as long as usual it takes to go `way` in `cell`.
double DistanceField::slowness_in(const Cell& cell, Vec way) const {
    if (cell.push == Vec{} || !strict_) return cell.slowness;
    const Axis axis = gravity_ || std::abs(way.x) >= std::abs(way.y) ? Axis::X : Axis::Y;
    const double pace = 1 + sign(way[axis]) * cell.push[axis] * across_;
    const bool can_force = has_recoil(level_) || (can_dash(level_) && level_.tuning.dash > std::abs(cell.push[axis]));
    return cell.slowness / std::max(pace, can_force ? 0.25 : 0.01);
}

/// Null if there is no memory for another layer.
DistanceField::Slot* DistanceField::slot_for(const Label& label) {
    for (Layer& layer : layers_) {
        if (layer.needs == label.needs) return &layer.slots.to_write(label.cell);
    }
    const std::size_t bytes = layers_.size() * mesh_.cells.size() * sizeof(Slot);
    if (layers_.size() == most_layers || bytes > budget_.memory_for_a_field() / 4) return nullptr;
    layers_.push_back({label.needs, PagedArray<Slot>(mesh_.cells.size())});
    return &layers_.back().slots.to_write(label.cell);
}

/// Whether a way that is no longer and needs less has been found from the same cell.
bool DistanceField::is_outdone(const Label& label) const {
    if (label.needs == Needs{}) return false;
    for (std::uint32_t n = first_labels_[label.cell]; n != nothing; n = labels_[n].next_in_cell) {
        const Label& other = labels_[n];
        if (other.needs != label.needs && other.needs.asks_no_more_than(label.needs) &&
            label.most_fall < worth_keeping(other.most_fall) && (label.footing.w == 0 || other.footing.w > 0))
            return true;
    }
    return false;
}

bool DistanceField::is_in_time(const Label& label, std::int32_t ticks_left) const {
    return ticks_left == 0 || (label.ticks - label.deadline.ticks) * haste_ <= ticks_left;
}

/// A label for a way that starts at `at` and joins that of `label` after `ticks`.
DistanceField::Label DistanceField::leading_to(const Label& label, std::uint32_t index, CellId cell, Vec at,
                                               Ticks ticks) {
    return {.ticks = label.ticks + ticks,
            .cell = cell,
            .onward = index,
            .at = at,
            .flight = flight_from(label, at),
            .needs = label.needs,
            .deadline = label.deadline,
            .next_switch = label.next_switch};
}

void DistanceField::offer(Label label) {
    if (strict_) label.needs = label.needs.with(mesh_.cells[label.cell].needs);
    if (!label.needs.is_possible()) return;
    for (std::size_t colour = 0; label.needs.on >> colour != 0; ++colour) {
        const std::int32_t time = mesh_.longest_time[colour];
        if ((label.needs.on >> colour & 1) == 0 || time == 0) continue;
        const auto number = static_cast<std::int32_t>(colour);
        if (label.deadline.colour < 0) label.deadline = {number, static_cast<float>(label.ticks)};
        if (label.deadline.colour == number && !is_in_time(label, time)) return;
    }
    Slot* const found = slot_for(label);
    if (found == nullptr) return;
    Slot& slot = *found;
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
    Slot& slot = *slot_for(label);
    if (label.footing.w == 0 && label.most_fall < worth_keeping(slot.most_fall)) return;
    slot.most_fall = std::max(slot.most_fall, label.most_fall);
    if (is_outdone(label)) return;
    label.next_in_cell = std::exchange(first_labels_.to_write(label.cell), index);
    budget_.spend(gravity_ ? 2 : 1);

    const Cell& cell = mesh_.cells[label.cell];
    const bool must_rise = gravity_ && label.footing.w == 0 && label.at.y > label.flight.highest.y + px(8);
    const Fixed clearance = level_.mode == Mode::Fly ? mesh_.cell_size / 2 : 0;  // Flying cannot hug corners.
    for (const CellId near : cell.neighbours) {
        const Vec at = nearest_in(inner(mesh_.cells[near].box, clearance), label.at);
        if (must_rise && at.y < label.at.y) continue;  // A fall cannot turn into a rise in mid-air.
        const double slowness = slowness_in(cell, label.at - at);
        Label next = leading_to(label, index, near, at, ticks_between(at, label.at) * slowness);
        if (gravity_ && cell.push.x != 0) {
            // A hurdle's run stands for time in the air, which wind stretches or shortens.
            const float extra = real(std::abs(at.x - label.at.x)) * static_cast<float>(slowness / cell.slowness - 1);
            for (Hurdle* hurdle : {&next.flight.landing, &next.flight.highest})
                hurdle->run = std::max(0.F, hurdle->run + extra);
        }
        offer(next);
    }
    for (const Portal& portal : cell.portals) {
        const Vec out = nearest_in(portal.landing, label.at), in = nearest_in(portal.entry, out - portal.shift);
        Label next = leading_to(label, nothing, portal.from, out, ticks_between(out, label.at) + 1);
        next.at = in;
        next.flight.landing.y += in.y - out.y;
        next.flight.highest.y += in.y - out.y;
        offer(next);
    }
    work_switches(label);
    if (gravity_) take_off(label, index, slot);
    if (gravity_ && can_flap(level_)) flap(label, index, slot);
}

// A switch can be entered twice as well as once, so it meets a need for its colour either way.
void DistanceField::work_switches(const Label& label) {
    for (const SwitchPlace& place : mesh_.cells[label.cell].switches) {
        const Thing& thing = level_.thing(place.id);
        if (!has_colour_of(label.needs.on | (thing.time == 0 ? label.needs.off : 0), thing)) continue;
        const bool timed = label.deadline.colour == thing.colour;
        if (timed && !is_in_time(label, thing.time)) continue;
        const Vec at = nearest_in(inner(place.places, px(4)), label.at);
        Label next = leading_to(label, nothing, label.cell, at, ticks_between(at, label.at) + place.delay);
        next.needs.on &= ~(1U << thing.colour);
        next.needs.off &= ~(1U << thing.colour);
        next.next_switch = place.id;
        if (timed) next.deadline = {};
        offer(next);
    }
}

void DistanceField::take_off(const Label& label, std::uint32_t index, Slot& slot) {
    const std::vector<LaunchPad>& pads = mesh_.cells[label.cell].pads;
    const float late_jump = real(level_.tuning.speed) * real(level_.tuning.jump_grace) / 2;
    for (std::size_t n = 0; n < std::min<std::size_t>(pads.size(), 32); ++n) {
        if ((slot.used_pads >> n & 1) != 0) continue;
        const Vec at = nearest_in(pads[n].places, label.at);
        Label next = leading_to(label, index, label.cell, at, ticks_between(at, label.at) + pads[n].delay);
        for (Hurdle* hurdle : {&next.flight.landing, &next.flight.highest})
            hurdle->run = std::max(0.F, hurdle->run - late_jump);
        if (most_fall(next.flight, at.y) < -real(pads[n].launch + level_.gravity() / 2)) continue;
        slot.used_pads |= 1U << n;
        next.footing = pads[n].places;
        next.needs = next.needs.with(pads[n].needs);
        next.needs.flaps = 0;
        offer(next);
    }
}

/// Where a way has to be rising, it may start with a flap, from as low in the cell as that is enough.
void DistanceField::flap(const Label& label, std::uint32_t index, Slot& slot) {
    const Tuning& tuning = level_.tuning;
    if (slot.flapped || label.footing.w > 0 || label.needs.flaps == tuning.flaps || label.most_fall >= 0) return;
    const auto is_enough = [&](Fixed y) { return most_fall(label.flight, y) >= -real(tuning.flap); };
    if (!is_enough(label.at.y)) return;
    Vec at = label.at;
    for (Fixed drop = mesh_.cells[label.cell].box.bottom() - at.y; drop > pixel;) {
        drop /= 2;
        if (is_enough(at.y + drop)) at.y += drop;
    }
    slot.flapped = true;
    Label next = leading_to(label, index, label.cell, at, ticks_between(at, label.at) + 1);
    next.footing = unit_box(at);
    if (tuning.flaps <= most_flaps_counted) ++next.needs.flaps;
    offer(next);
}

Estimate DistanceField::from(CellId cell, Vec corner, Fixed fall, const Means& means) const {
    if (cell == nothing) return {};
    // A gate that the chicken is in cannot shut, whatever its colour.
    const Cell& here = mesh_.cells[cell];
    const std::uint32_t colours_on = (means.colours_on | here.needs.on) & ~here.needs.off;
    const auto can_take = [&](const Label& label) {
        if (!label.needs.suits(colours_on) || label.needs.flaps > means.flaps) return false;
        if (label.deadline.colour >= 0 &&
            !is_in_time(label, means.ticks_left[static_cast<std::size_t>(label.deadline.colour)]))
            return false;
        if (!gravity_) return true;
        const Fixed least = label.needs.flaps < means.flaps ? std::min(fall, -level_.tuning.flap) : fall;
        return real(least) <= most_fall(flight_from(label, corner), corner.y) + pixel / 4.F;
    };
    Estimate best;
    const Label* chosen = nullptr;
    const auto consider = [&](CellId near) {
        for (std::uint32_t n = first_labels_[near]; n != nothing; n = labels_[n].next_in_cell) {
            const Label& label = labels_[n];
            if (label.ticks >= best.ticks) continue;
            const Ticks ticks = label.ticks + ticks_between(corner, label.at) * slowness_in(here, label.at - corner);
            if (ticks >= best.ticks || !can_take(label)) continue;
            best.ticks = ticks;
            chosen = &label;
        }
    };
    consider(cell);
    std::ranges::for_each(here.neighbours, consider);
    if (chosen == nullptr || level_.mode != Mode::Fly) return best;
    return {best.ticks, furthest_in_sight(*chosen, corner), chosen->next_switch};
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

Ticks DistanceField::from(Box places, std::uint32_t colours_on) const {
    Ticks best = never;
    mesh_.grid.query(grown(places, 1), [&](CellId cell) {
        const Box part = intersection(grown(places, 1), mesh_.cells[cell].box);
        for (std::uint32_t n = first_labels_[cell]; n != nothing; n = labels_[n].next_in_cell) {
            const Label& label = labels_[n];
            const Vec at = nearest_in(part, label.at);
            const float rise = gravity_ ? std::max(0.F, -most_fall(flight_from(label, at), at.y)) : 0;
            const Ticks penalty =
                rise / pixel * penalty_per_speed + (label.needs.suits(colours_on) ? 0 : other_colours_penalty);
            best = std::min(best, label.ticks + ticks_between(places.centre(), label.at) + penalty);
        }
    });
    return best;
}

}  // namespace coop::solving
