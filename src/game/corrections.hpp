// Rules that have been corrected. Every level is played by today's, but a stored replay plays as it was recorded.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace coop {

/// What once happened, and still does in a replay from that time.
enum class OldRule : std::uint8_t {
    FlapLowersARise,
    PressBeforeLandingFlaps,
    GlideDampsATrampoline,
    WindLiftsWhatStands,
    FallenEnemyPaysNothing,
    CrumbleStaysGone,
    SpawnsWaitInLine,
    StopsCostTime,
    EndlessCoinsIgnoreGates,
    HeapsMayGrow,
};

struct Correction {
    OldRule rule;
    int revision;  ///< The first that is without it.
};

constexpr auto corrections = std::to_array<Correction>({
    {OldRule::FlapLowersARise, 2},
    {OldRule::PressBeforeLandingFlaps, 2},
    {OldRule::GlideDampsATrampoline, 2},
    {OldRule::WindLiftsWhatStands, 2},
    {OldRule::FallenEnemyPaysNothing, 2},
    {OldRule::CrumbleStaysGone, 2},
    {OldRule::SpawnsWaitInLine, 2},
    {OldRule::StopsCostTime, 2},
    {OldRule::EndlessCoinsIgnoreGates, 2},
    {OldRule::HeapsMayGrow, 2},
});
static_assert(std::ranges::all_of(corrections,
                                  [](const Correction& row) {
                                      return &corrections[static_cast<std::size_t>(row.rule)] == &row;
                                  }),
              "the rows must be in the order of OldRule");

constexpr int todays_revision = corrections.back().revision;

constexpr bool is_in_revision(OldRule rule, int revision) {
    return revision < corrections[static_cast<std::size_t>(rule)].revision;
}

}  // namespace coop
