// Why the solver found no win. Commands print these as they are, and the editor translates them: every string in this
// file goes into the translators' template.
#pragma once

namespace coop::no_win {

constexpr const char* no_goal = "there is nothing to win";
constexpr const char* short_of_target = "all that the chicken can get at adds up to less than the target";
constexpr const char* too_high = "the goal, or the way to it, is higher than the chicken can get";
constexpr const char* enemy_sealed_off = "no egg, dash or stomp can get at an enemy that must be beaten";
constexpr const char* sealed_off = "walls, spikes or locked doors seal off the goal";
constexpr const char* sealed_off_with_gates = "walls, spikes, locked doors, gates or bales seal off the goal";
constexpr const char* needs_a_proof = "a level for several players is proved only by a replay of a win beside it";
constexpr const char* stopped = "it was stopped";
constexpr const char* out_of_moves = "none of the moves that it tries gets there";
constexpr const char* out_of_steps = "its budget of steps ran out";
constexpr const char* costs_a_life = "it could win only by losing a life";
constexpr const char* out_of_memory = "the solver ran out of memory";

}  // namespace coop::no_win
