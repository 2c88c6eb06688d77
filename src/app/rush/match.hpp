// A match: rounds of the coin rush between several players, with a tally of wins.
#pragma once

#include <array>
#include <string>

#include "app/play/level_menu.hpp"
#include "game/level.hpp"

namespace coop {

/// By seat, so that it outlasts anyone's joining or leaving.
using Wins = std::array<int, max_players>;

/// How a round is won, and how a train is knocked loose in that mode.
std::string match_rules(Mode mode);

/// Whether the round goes in the tally. Whoever joined late or stayed to the end has still played it fairly.
bool counts_as_a_round(const PlayScreen& play);

/// After a round: who won it, each player's score and wins, and a rematch.
class MatchResults : public EndMenu {
public:
    MatchResults(App& app, PlayScreen& play, const Wins& wins) : EndMenu(app, play), wins_(wins) {}

protected:
    Page page() override;

private:
    std::string outcome() const;
    Element standing_of(const Player& player) const;

    Wins wins_;
};

}  // namespace coop
