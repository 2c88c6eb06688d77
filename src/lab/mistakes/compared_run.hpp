// A run with one of the textbook's mistakes, beside the right one.
#pragma once

#include <memory>
#include <optional>

#include "game/state.hpp"
#include "lab/mistakes/textbook.hpp"
#include "run/timeline.hpp"

namespace coop {

/// Where a mistaken run first differs from the right one.
struct Parting {
    enum class In : std::uint8_t { Place, Velocity, Score, Lives };

    std::int32_t tick = 0;
    In in = In::Place;
    ThingId thing = nothing;  ///< The chicken or a ball.
    Box mistaken, right;      ///< Where that thing was in each run.
    /// False if the mended textbook does just the same, as it has no nudge, say.
    bool by_the_mistake = true;
};

/// The game's `step`, with the textbook's resolve stage in place of its own.
void step_by_the_book(Textbook& textbook, const Level& level, State& state, Keys keys, Scratch& scratch);

/// The textbook's rules if there is a mistake, and otherwise the game's own. They serve one run of one level.
RunRules rules_with(Mistake mistake);

/// Plays a whole replay by the rules that it was made under.
Verified verify_by_its_rules(const Replay& replay);

/// A run that may make a mistake. If it does, it takes the right run along beside it, on the same keys.
class ComparedRun : public Timeline {
public:
    explicit ComparedRun(const std::shared_ptr<const Level>& level) : ComparedRun(level, start(*level)) {}
    ComparedRun(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> script = {},
                Mistake mistake = Mistake::None);
    explicit ComparedRun(Replay replay);

    void advance(Keys keys) override;
    void seek(std::int32_t tick) override;

    /// A mistake is for one player.
    const Player& player() const { return now().players.front(); }
    const Textbook& textbook() const { return *textbook_; }
    /// The same run by the game's own rules, at the same tick. Null if there is no mistake.
    const Timeline* right_run() const { return right_run_ ? &*right_run_ : nullptr; }
    /// Where the two first differ, of the ticks run so far. After a rewind, that may lie ahead.
    const std::optional<Parting>& parting() const { return parting_; }

private:
    ComparedRun(std::shared_ptr<Textbook> textbook, std::shared_ptr<const Level> level, State first,
                std::span<const KeyRun> script);

    std::shared_ptr<Textbook> textbook_;
    std::optional<Timeline> right_run_;
    std::optional<Parting> parting_;
    std::int32_t compared_;  ///< The last tick that has been searched for a parting.
};

}  // namespace coop
