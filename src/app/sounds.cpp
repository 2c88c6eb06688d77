#include "app/sounds.hpp"

#include <optional>

namespace coop {
namespace {

constexpr int streak_ticks = 50;

std::optional<Cue> cue_for(const Level& level, const Event& event) {
    const Kind kind = level.kind_of(event.thing);
    switch (event.what) {
        case Happened::Collected: return kind == Kind::Coin ? Cue::Coin : Cue::Pickup;
        case Happened::Jumped: return Cue::Jump;
        case Happened::Landed: return event.vector.y > px(3) ? std::optional(Cue::Land) : std::nullopt;
        case Happened::Bounced:
            if (length(event.vector) < pixel) return std::nullopt;
            return kind == Kind::Bumper ? Cue::Bump : Cue::Spring;
        case Happened::Hurt: return Cue::Hurt;
        case Happened::Opened: return Cue::Door;
        case Happened::Threw: return Cue::Egg;
        case Happened::EggBroke: return Cue::Splat;
        case Happened::Beat: return Cue::Stomp;
        case Happened::Checkpoint: return Cue::Checkpoint;
        case Happened::Teleported: return Cue::Teleport;
        case Happened::Won: return Cue::Win;
        case Happened::Lost: return Cue::Lose;
        case Happened::Returned:
        case Happened::Dashed:
        case Happened::DashReady:
        case Happened::Flapped:
        case Happened::Flipped:
        case Happened::Cracked:
        case Happened::Vanished:
        case Happened::Reappeared:
        case Happened::Dazed:
        case Happened::Blocked:
        case Happened::Nudged:
        case Happened::PushedOut:
        case Happened::Wrapped:
        case Happened::Overlapped:
        case Happened::Appeared: break;
    }
    return std::nullopt;
}

}  // namespace

void EventSounds::add(const Level& level, std::int32_t tick, std::span<const Event> events,
                      std::vector<Sound>& sounds) {
    for (const Event& event : events) {
        const std::optional<Cue> cue = cue_for(level, event);
        // The same sound twice in one frame would only be louder.
        if (!cue || std::ranges::count(sounds, *cue, &Sound::cue) > 0) continue;
        if (cue == Cue::Coin) {
            streak_ = tick >= last_coin_ && tick - last_coin_ <= streak_ticks ? streak_ + 1 : 0;
            last_coin_ = tick;
        }
        // A streak that reaches the top of the scale alternates between its last two notes.
        sounds.push_back({*cue, cue == Cue::Coin ? std::min(streak_, highest_coin_step - streak_ % 2) : 0});
    }
}

}  // namespace coop
