// What a score chase shows of itself: the points just won, and warnings of what is about to happen.
#pragma once

#include <span>

#include "game/events.hpp"
#include "game/state.hpp"
#include "render/view.hpp"

namespace coop {

/// In a streak's last ticks, a lurking hawk stirs.
constexpr std::int32_t stirring_ticks = 40;

enum class Lurking : std::uint8_t { No, Asleep, Stirring, Awake };

/// The mood that the nearest player's streak puts a hawk in. `No` if it does not lurk.
Lurking lurking_mood(const Level& level, const State& state, ThingId hawk);
/// That of the first lurking hawk in play.
Lurking lurking_in(const Level& level, const State& state);

/// The next score at which a gate moves, or 0 if there is none.
std::int64_t next_reshaping(const Level& level, const State& state);

/// Whether the score will move this gate within a few coins.
bool is_about_to_move(const State& state, const Thing& gate);

/// Numbers that rise from where points were won, in a level with streaks.
class ScorePopups {
public:
    explicit ScorePopups(const State& state) : score_(state.score) {}
    void advance(const Level& level, const State& state, std::span<const Event> events);
    void draw(Canvas& canvas, const View& view) const;

private:
    struct Popup {
        WorldPoint at;
        std::int64_t points;
        int age = 0;
    };
    std::vector<Popup> all_;
    std::int64_t score_;
};

}  // namespace coop
