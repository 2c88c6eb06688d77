// What a score chase shows of itself: the train, the points just won, the pace, and warnings of what is to come.
#pragma once

#include <optional>
#include <span>

#include "game/events.hpp"
#include "game/state.hpp"
#include "render/scenery.hpp"
#include "render/view.hpp"

namespace coop {

/// In a streak's last ticks, a lurking hawk stirs.
constexpr std::int32_t stirring_ticks = 40;

/// The sprites for a level's `medals`.
constexpr Names<3> score_medals{"medal-bronze", "medal-silver", "medal-gold"};

enum class Lurking : std::uint8_t { No, Asleep, Stirring, Awake };

/// The mood that its prey's streak puts a hawk in. `No` if it does not lurk.
Lurking lurking_mood(const Level& level, const State& state, ThingId hawk);
/// That of the first lurking hawk in play.
Lurking lurking_in(const Level& level, const State& state);

/// The next score at which a gate moves, or 0 if there is none.
std::int64_t next_reshaping(const Level& level, const State& state);

/// Whether the score will move this gate within a few coins.
bool is_about_to_move(const State& state, const Thing& gate);

/// The next trail waits for the last few coins of this one, so they call attention to themselves.
void ring_the_last_coins(Canvas& canvas, const View& view, const Frame& frame, int tick);

/// The coins that follow each chicken, on a string, so as not to be taken for those that lie about.
void draw_trains(Canvas& canvas, const View& view, const Frame& frame, int tick);

/// Over the chicken, its train's multiplier, and `with_tag` over each exit what banking would pay.
void draw_takings(Canvas& canvas, const View& view, const Frame& frame, const Player& player, bool with_tag);

/// A track along the bottom of the canvas that fills with the score, and more faintly with what the train would add. On
/// it are the level's medals, and a line at `best_so_far`: the score that the best run had at this tick.
void draw_pace(Canvas& canvas, const Level& level, const State& state, const Player& player,
               std::optional<std::int64_t> best_so_far, std::int64_t best);

/// Numbers that rise from where points were won, in a level with streaks or a train.
class ScorePopups {
public:
    explicit ScorePopups(const State& state);
    void advance(const Level& level, const State& state, std::span<const Event> events);
    void draw(Canvas& canvas, const View& view, const Frame& frame) const;
    /// That number rises through the place of the tags over the coop, which then make way.
    bool shows_a_bank() const;

private:
    struct Popup {
        WorldPoint at;
        std::int64_t points;
        ThingId player;
        bool is_banked;
        int age = 0;
    };
    std::vector<Popup> all_;
    std::array<std::int64_t, max_players> scores_{};
};

}  // namespace coop
