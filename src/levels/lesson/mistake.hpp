// The textbook mistakes, as commands, scenes and replays name them. What each one does is in lab/mistakes/.
#pragma once

#include <optional>
#include <string_view>

#include "game/units.hpp"

namespace coop {

// clang-format off
enum class Mistake : std::uint8_t {
    Rollback, PushOut, BothAxes, KeepVelocity, Touching, NoAliveFlag, NineCells, StaleGrid, DoublePairs, StickyEdge,
    None,
};
// clang-format on

constexpr Names<10> mistake_names{"rollback",      "push-out",   "both-axes",  "keep-velocity", "touching",
                                  "no-alive-flag", "nine-cells", "stale-grid", "double-pairs",  "sticky-edge"};
static_assert(static_cast<std::size_t>(Mistake::None) == mistake_names.size());

/// All but None.
constexpr auto all_mistakes = [] {
    std::array<Mistake, mistake_names.size()> all{};
    for (std::size_t n = 0; n < all.size(); ++n) all[n] = static_cast<Mistake>(n);
    return all;
}();

constexpr std::string_view name_of(Mistake mistake) {
    return mistake == Mistake::None ? "" : mistake_names[static_cast<std::size_t>(mistake)];
}

constexpr std::optional<Mistake> mistake_named(std::string_view name) {
    for (const Mistake mistake : all_mistakes) {
        if (name_of(mistake) == name) return mistake;
    }
    return std::nullopt;
}

}  // namespace coop
