#include "run/reload.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "game/fingerprint.hpp"
#include "game/parts/chase.hpp"
#include "game/parts/presence.hpp"
#include "game/parts/trails.hpp"

namespace coop {
namespace {

/// For each of `old_sums`, the index of the same in `sums`, or `nothing`. Equals pair off in order, and with
/// `may_share` those left over go to the last of them.
std::vector<ThingId> match_sums(std::span<const std::uint64_t> old_sums, std::span<const std::uint64_t> sums,
                                bool may_share) {
    const auto sorted = [](std::span<const std::uint64_t> list) {
        std::vector<std::pair<std::uint64_t, ThingId>> pairs;
        pairs.reserve(list.size());
        for (const std::uint64_t sum : list) pairs.emplace_back(sum, static_cast<ThingId>(pairs.size()));
        std::ranges::sort(pairs);
        return pairs;
    };
    const auto candidates = sorted(sums);
    std::vector<ThingId> matches(old_sums.size(), nothing);
    std::size_t next = 0;
    for (const auto& [sum, index] : sorted(old_sums)) {
        while (next < candidates.size() && candidates[next].first < sum) ++next;
        if (next < candidates.size() && candidates[next].first == sum) {
            matches[index] = candidates[next++].second;
        } else if (may_share && next > 0 && candidates[next - 1].first == sum) {
            matches[index] = candidates[next - 1].second;
        }
    }
    return matches;
}

class CarryOver {
public:
    CarryOver(const Level& old_level, const State& old_state, const Level& level)
        : old_level_(old_level), old_(old_state), level_(level), state_(start(level)), is_kept_(level.things.size()) {
        const PartSums before = part_sums(old_level), after = part_sums(level);
        things_ = match_sums(before.things, after.things, false);
        prototypes_ = match_sums(before.prototypes, after.prototypes, true);
        emitters_ = match_sums(before.emitters, after.emitters, true);
    }

    State run() && {
        keep_totals();
        keep_placed_things();
        keep_emitted_things();
        keep_memories();
        bring_in_new_things();
        for (Player& player : state_.players) {
            player.id < old_.players.size() ? keep_player(player) : seat_newcomer(player);
        }
        // Those who have left give their points to the first.
        for (const Player& player : old_.players | std::views::drop(state_.players.size()))
            state_.players.front().score += player.score;
        return std::move(state_);
    }

private:
    /// What an old id has become, or `nothing` if that thing was changed or removed.
    ThingId new_id(ThingId id) const {
        if (!is_emitted(id)) return id < things_.size() ? things_[id] : nothing;
        const ThingId prototype = prototypes_[prototype_of(id)];
        return prototype == nothing ? nothing : emitted_id(static_cast<std::int32_t>(prototype), slot_of(id));
    }

    /// If not, the old velocities mean nothing: a fox that patrolled up and down, say, would now be falling.
    bool moves_alike() const {
        return level_.mode == old_level_.mode && (level_.gravity() > 0) == (old_level_.gravity() > 0);
    }

    void keep_totals() {
        if (level_.time_limit == 0 || old_.tick < level_.time_limit) state_.tick = old_.tick;
        if (level_.seed == old_level_.seed) state_.random = old_.random;
        state_.score = old_.score;
        state_.spawned = old_.spawned;
        state_.fright = old_.fright;
        if (leaves_footprints(level_) && state_.players.size() == old_.players.size())
            state_.footprints = old_.footprints;
        if (level_.has_trails && old_level_.has_trails) {
            state_.left_trail = old_.left_trail;
            state_.right_trail = old_.right_trail;
        }
        state_.endless_lives = old_.endless_lives;
        state_.lives = std::max(1, old_.lives + level_.lives - old_level_.lives);
    }

    void keep_placed_things() {
        for (ThingId was = old_level_.end(Kind::Chicken); was < things_.size(); ++was) {
            const ThingId id = things_[was];
            if (id == nothing) continue;
            is_kept_[id] = true;
            const Thing& thing = level_.things[id];
            state_.colours_on |= old_.colours_on & colours_turned_on_by(level_, thing);
            if (moves_alike() && was < old_.bodies.size() && id < state_.bodies.size())
                state_.bodies[id] = old_.bodies[was];
            if (id >= level_.vanishing_end) continue;
            set_away(state_, id, is_away(old_, was));
            set_live(state_, id, is_live(old_, was));
            if (!is_spent(state_, id)) continue;
            if (thing.kind == Kind::Coin && is_needed(level_, id)) --state_.coins_left;
            if (thing.kind == Kind::Key) keys_ |= 1U << thing.colour;
        }
        for (const ThingId was : old_.crumbled) {
            if (things_[was] != nothing) state_.crumbled.push_back(things_[was]);
        }
    }

    void keep_emitted_things() {
        for (const ThingId index : prototypes_) {
            if (index != nothing)
                state_.colours_on |= old_.colours_on & colours_turned_on_by(level_, level_.prototypes[index]);
        }
        if (!moves_alike()) return;
        if (level_.tuning.egg_life >= old_level_.tuning.egg_life) state_.eggs = old_.eggs;
        std::erase_if(state_.eggs, [&](const Egg& egg) { return egg.thrower >= state_.players.size(); });
        for (Emitted each : old_.emitted) {
            each.id = new_id(each.id);
            each.asleep = false;  // What it lay on may have gone.
            state_.emitted.push_back(each.id == nothing ? Emitted{} : each);
        }
        while (!state_.emitted.empty() && state_.emitted.back().id == nothing) state_.emitted.pop_back();
        for (const Burst& burst : old_.bursts) {
            if (const ThingId emitter = emitters_[static_cast<std::size_t>(burst.emitter)]; emitter != nothing)
                state_.bursts.push_back({static_cast<std::int32_t>(emitter), new_id(burst.source), burst.from});
        }
    }

    void keep_memories() {
        for (ThingState kept : old_.thing_states) {
            const Thing& thing = old_level_.thing(kept.id);
            kept.id = new_id(kept.id);
            if (state_.footprints.empty()) kept.chasing = {};
            if (kept.id != nothing && (!is_emitted(kept.id) || find_emitted(state_, kept.id) != nullptr)) {
                state_.thing_states.push_back(kept);
            } else if (thing.kind == Kind::Switch && kept.timer > 0) {
                state_.colours_on &= ~(1U << thing.colour);  // Nothing is left to turn it off.
            }
        }
        std::ranges::sort(state_.thing_states, {}, &ThingState::id);
    }

    /// They join the run as it stands: where the clock has them, and only if their conditions hold.
    void bring_in_new_things() {
        for (ThingId id = level_.end(Kind::Chicken); id < level_.movers_end; ++id) {
            const bool keeps_time = level_.has(id, Routed) && !level_.has(id, Enemy);
            if (keeps_time || (!is_kept_[id] && level_.has(id, Routed)))
                state_.bodies[id].corner = place_on_route(level_, id, state_.tick).corner();
            has_new_enemy_ |= level_.has(id, Enemy) && !(is_kept_[id] && moves_alike());
        }
        for (const ThingId id : level_.conditional) {
            if (!is_kept_[id]) set_away(state_, id, !is_due(state_, level_.things[id]));
        }
        for (const ThingId id : level_.ids(Kind::Coin)) {
            const Thing& coin = level_.things[id];
            if (is_kept_[id] || coin.trail == 0) continue;
            const bool is_laid = coin.trail == (is_on_the_right(level_, coin) ? state_.right_trail : state_.left_trail);
            set_away(state_, id, is_laid && !is_due(state_, coin));
            if (!is_laid) set_live(state_, id, false);
        }
    }

    bool has_room_for(Box box, bool is_resized) const {
        if (!contains(roaming_area(level_, box.size()), box)) return false;
        for (ThingId id = level_.movers_end; id < level_.things.size(); ++id) {
            if ((is_resized || !is_kept_[id]) && level_.has(id, Solid | Hurts) && is_live(state_, id) &&
                overlaps(level_.thing_boxes[id], box))
                return false;
        }
        return true;
    }

    /// It joins beside the first player, with all that they share, and as safely as after a respawn.
    void seat_newcomer(Player& player) {
        if (old_.tick == 0) return;
        const Player& first = state_.players.front();
        state_.bodies[player.id] = state_.bodies[first.id];
        player = {.id = player.id,
                  .heading = first.heading,
                  .invulnerable_ticks = level_.tuning.respawn_grace,
                  .colours = first.colours,
                  .respawn_point = first.respawn_point,
                  .checkpoint = first.checkpoint,
                  .sleeping_teleporter = first.sleeping_teleporter,
                  .idle_since_respawn = true,
                  .hovering = first.hovering,
                  .own_checkpoint = first.own_checkpoint};
    }

    void keep_player(Player& player) {
        const Player& old = old_.players[player.id];
        const Vec start_point = player.respawn_point;
        const Box old_box = box_of(old_level_, old_, player.id);
        Box box = centred_on(level_.thing(player.id).box, old_box);
        box.y = old_box.bottom() - box.h;  // If the chicken has changed size, its feet stay where they were.
        if (has_room_for(box, box != old_box)) {
            if (moves_alike()) player = old;
            player.heading = old.heading;
            state_.bodies[player.id] = {box.corner(), moves_alike() ? old_.bodies[player.id].velocity : Vec{}};
        }
        player.held = old.held;
        player.deaths = old.deaths;
        player.train = level_.tuning.train > 0 ? old.train : 0;
        player.score = old.score;
        player.own_checkpoint = state_.players.size() > 1 ? new_id(old.checkpoint) : nothing;
        player.colours = keys_;
        player.magnet = level_.count(Kind::Magnet) > 0 ? old.magnet : 0;
        player.checkpoint = new_id(old.checkpoint);
        player.respawn_point = player.checkpoint == nothing ? start_point : old.respawn_point;
        player.sleeping_teleporter = new_id(old.sleeping_teleporter);
        for (const ThingId id : level_.ids(Kind::Teleporter)) {
            if (!is_kept_[id] && overlaps(level_.thing_boxes[id], box)) player.sleeping_teleporter = id;
        }
        if (has_new_enemy_) player.invulnerable_ticks = level_.tuning.respawn_grace;  // It may start right here.
        if (player.magnet > 0 || old.magnet == 0) return;
        for (const ThingId id : level_.ids(Kind::Coin)) {
            if (id < state_.bodies.size() && !level_.has(id, Loose)) state_.bodies[id].velocity = {};
        }
    }

    const Level& old_level_;
    const State& old_;
    const Level& level_;
    State state_;
    std::vector<bool> is_kept_;                            ///< By new id.
    std::vector<ThingId> things_, prototypes_, emitters_;  ///< By old index: the new one, or `nothing`.
    std::uint32_t keys_ = 0;                               ///< The colours of the keys that stay taken.
    bool has_new_enemy_ = false;
};

}  // namespace

bool plays_alike(const Level& a, const Level& b) {
    return a.revision == b.revision && a.count(Kind::Chicken) == b.count(Kind::Chicken) &&
           fingerprint(a) == fingerprint(b);
}

bool is_numbered_alike(const Level& a, const Level& b) { return part_sums(a) == part_sums(b); }

State with_player_last(State state, ThingId player) {
    const auto count = static_cast<ThingId>(state.players.size());
    const auto renumbered = [&](ThingId id) { return id == player ? count - 1 : id > player ? id - 1 : id; };
    std::rotate(state.players.begin() + player, state.players.begin() + player + 1, state.players.end());
    std::rotate(state.bodies.begin() + player, state.bodies.begin() + player + 1, state.bodies.begin() + count);
    for (Player& each : state.players) each.id = renumbered(each.id);
    for (Egg& egg : state.eggs) egg.thrower = renumbered(egg.thrower);
    return state;
}

State carried_over(const Level& old_level, const State& old_state, const Level& level) {
    return old_state.status == Status::Playing ? CarryOver(old_level, old_state, level).run() : start(level);
}

}  // namespace coop
