// What the stages of one tick share.
#pragma once

#include "game/scratch.hpp"
#include "game/state.hpp"

namespace coop {

/// What a player's keys ask for.
struct Intent {
    int x = 0, y = 0;  ///< Each -1, 0 or 1.
    bool jump_held = false, jump_pressed = false, action_pressed = false;
};

struct Tick {
    const Level& level;
    State& state;
    Scratch& scratch;
    std::array<Intent, max_players> intents{};

    const Intent& intent(const Player& player) const { return intents[player.id]; }
    Box box(ThingId id) const { return box_of(level, state, id); }
    Body& body(ThingId id) const {
        if (id < state.bodies.size()) return state.bodies[id];
        return is_emitted(id) ? state.emitted[slot_of(id)].body : state.eggs[id - level.things.size()].body;
    }
    /// Where a thing that has a body is in `scratch.movers`, or `nothing` if it is not moving.
    MoverIndex& mover_of(ThingId id) const {
        return scratch.mover_of[is_emitted(id) ? level.bodies_end + slot_of(id) : id];
    }
    /// The player whose chicken that is, or null for any other thing.
    Player* player_of(ThingId id) const { return id < state.players.size() ? &state.players[id] : nullptr; }

    /// Reports what a player did, or what happened to one.
    void report(const Player& player, Happened what, ThingId thing = nothing, Vec vector = {}) const {
        scratch.events.push_back(
            {what, thing, thing == nothing ? Box{} : box(thing), box(player.id), vector, player.id});
    }
    /// Reports what is no one's doing.
    void report(Happened what, ThingId thing = nothing) const {
        const Box place = thing == nothing ? Box{} : box(thing);
        scratch.events.push_back({what, thing, place, box(nearest_player(level, state, place.centre()).id)});
    }
    void finished(Stage stage) const {
        if (scratch.stage_done != nullptr) scratch.stage_done(scratch.listener, stage);
    }
};

}  // namespace coop
