#include "app/rush/match.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "app/play/play_screen.hpp"
#include "game/parts/rivals.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/liveries.hpp"
#include "render/palette.hpp"

namespace coop {

std::string match_rules(Mode mode) {
    switch (mode) {
        case Mode::Walk: return tr("Bank the most. Dash into a rival to knock their coins loose.");
        case Mode::Platform: return tr("Bank the most. Land on a rival to knock their coins loose.");
        case Mode::Fly: break;
    }
    return tr("Bank the most. Hit a rival with an egg to knock their coins loose.");
}

bool counts_as_a_round(const PlayScreen& play) {
    return has_rivals(play.timeline().level(), play.timeline().now()) &&
           play.untimed().value_or(Untimed::PlayersChanged) == Untimed::PlayersChanged;
}

std::string MatchResults::outcome() const {
    const State& state = play_.timeline().now();
    if (!counts_as_a_round(play_)) return loss_heading(state);
    const ThingId winner = sole_leader(state);
    // Translators: the headings after a round between players. {player} is such as "Player 2".
    return winner == nothing ? tr("A draw!") : tr("{player} wins!", {{"player", seat_name(play_.seat_of(winner))}});
}

Element MatchResults::standing_of(const Player& player) const {
    const std::size_t seat = play_.seat_of(player.id);
    const float size = 1.6F * app.display.size_of(TextStyle::Label);
    const bool has_won = counts_as_a_round(play_) && sole_leader(play_.timeline().now()) == player.id;
    const Element mark = drawing(size, [seat](Canvas& on, Rect place) { draw_seat_mark(on, seat, place); });
    const Element figures = grid({paragraph(count_text(static_cast<std::uint64_t>(player.score)), TextStyle::Label),
                                  // Translators: how many rounds a player has won.
                                  paragraph(trn("{n} win", "{n} wins", wins_[seat]), TextStyle::Label, ink::barn)},
                                 90, 0);
    return on_a_stripe(
        seat_colours[seat].faded(0.6F),
        padded(4, line({with_width(size, mark), figures, has_won ? icon_of({"crown"}, size) : space(size)}, 4)));
}

Page MatchResults::page() {
    std::vector<Player> ranked = play_.timeline().now().players;
    std::ranges::stable_sort(ranked, std::greater{}, &Player::score);
    Elements about{level_name(TextStyle::Label, ink::soft)};
    for (const Player& player : ranked) about.push_back(standing_of(player));
    if (!counts_as_a_round(play_))
        about.push_back(paragraph(tr("This round does not count."), TextStyle::Label, ink::barn));
    const std::string again = app.seats.count() > 1 ? tr("Rematch") : tr("Try again");
    return {outcome(), menu_sign(column(std::move(about), 6), {Button{again, {}, [this] { restart(); }},
                                                               Button{tr("Choose an arena"), {}, [this] { back(); }}})};
}

}  // namespace coop
