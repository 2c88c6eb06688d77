#include "ui/sounds.hpp"

#include <optional>
#include <utility>

#include "game/parts/emitters.hpp"
#include "render/hud.hpp"
#include "render/looks.hpp"
#include "render/posing.hpp"
#include "render/score_chase.hpp"

namespace coop {
namespace {

constexpr int streak_ticks = 50;

/// Coins that come faster than this are a shower, and share a note.
constexpr int ticks_a_note = 4;

/// However many things emit or blink, they are heard no more often than this.
constexpr int ticks_a_patter = 12;

/// A coin that is worth enough to be heard over a jackpot's shower.
bool is_prize(const Level& level, ThingId coin) { return level.goal == Goal::Jackpot && level.thing(coin).value >= 25; }

std::optional<Cue> if_nearby(const Event& event, Cue cue) {
    constexpr Fixed earshot = px(480);
    return overlaps(grown(event.chicken, earshot), event.box) ? std::optional(cue) : std::nullopt;
}

/// A fountain that ran all the time would drown the rest, so only a burst or a slow clock is heard.
std::optional<Cue> cue_for_volley(const Level& level, const Event& event) {
    const Thing& source = level.thing(event.thing);
    if (source.emit == 0) return if_nearby(event, Cue::Shoot);
    const Emitter& emitter = level.emitter(source.emit);
    if (emitter.every > 0 && emitter.every < ticks_per_second / 3) return std::nullopt;
    const bool gives = has(level.prototypes[static_cast<std::size_t>(emitter.prototype)].kind, Pickup);
    return if_nearby(event, gives ? Cue::Pop : Cue::Shoot);
}

/// A gate is heard from anywhere, since that tells what a switch did. The rest are heard only nearby.
std::optional<Cue> cue_for_coming_or_going(Kind kind, const Event& event) {
    const bool went = event.what == Happened::Vanished;
    if (kind == Kind::Gate) return went ? Cue::GateOpen : Cue::GateShut;
    if (kind == Kind::Bale) return Cue::Bale;
    return if_nearby(event, kind != Kind::Crumble ? Cue::Blink : went ? Cue::Crumble : Cue::Rebuild);
}

std::optional<Cue> cue_for(const Level& level, const Event& event) {
    const Kind kind = level.kind_of(event.thing);
    switch (event.what) {
        case Happened::Collected:
            if (kind == Kind::Chick) return Cue::Chick;
            if (level.thing(event.thing).scares > 0) return Cue::Fright;
            return kind == Kind::Coin && !is_prize(level, event.thing) ? Cue::Coin : Cue::Pickup;
        case Happened::Jumped: return Cue::Jump;
        case Happened::Landed: return event.vector.y > px(3) ? std::optional(Cue::Land) : std::nullopt;
        case Happened::Bounced:
            if (length(event.vector) < pixel) return std::nullopt;
            return kind == Kind::Bumper ? Cue::Bump : Cue::Spring;
        case Happened::Hurt: return Cue::Hurt;
        case Happened::Opened: return Cue::Door;
        case Happened::Threw: return level.tuning.recoil > 0 ? Cue::Recoil : Cue::Egg;
        case Happened::EggBroke: return Cue::Splat;
        case Happened::Beat: return is_boss(level.thing(event.thing)) ? Cue::BossEnd : Cue::Stomp;
        case Happened::Checkpoint: return Cue::Checkpoint;
        case Happened::Carried:
        case Happened::Teleported: return Cue::Teleport;
        case Happened::Won: return Cue::Win;
        case Happened::Lost: return Cue::Lose;
        case Happened::PutBack: return Cue::Respawn;
        case Happened::Dashed: return Cue::Dash;
        case Happened::DashReady: return Cue::DashReady;
        case Happened::Flapped: return Cue::Flap;
        case Happened::Flipped: return Cue::Switch;
        case Happened::Cracked: return Cue::Crack;
        case Happened::Vanished:
        case Happened::Reappeared: return cue_for_coming_or_going(kind, event);
        case Happened::Dazed: return is_boss(level.thing(event.thing)) ? Cue::BossHit : Cue::Daze;
        case Happened::Appeared:
            if (level.thing(event.thing).trail > 0) return std::nullopt;
            return is_optional(level.thing(event.thing)) ? if_nearby(event, Cue::Blink) : std::nullopt;
        case Happened::Emitted: return cue_for_volley(level, event);
        case Happened::Told: return if_nearby(event, Cue::Growl);
        case Happened::Attacked: return if_nearby(event, Cue::Lunge);
        case Happened::AttackEnded: return if_nearby(event, Cue::Slam);
        case Happened::Parried: return Cue::Clank;
        case Happened::Banked: return Cue::Bank;
        case Happened::Knocked: return Cue::Stomp;
        case Happened::Scattered: return Cue::Scatter;
        case Happened::Relaid: return Cue::Relay;
        case Happened::Woke: return Cue::Yip;
        case Happened::WentHome:
        case Happened::ShotBroke:
        case Happened::Blocked:
        case Happened::Nudged:
        case Happened::PushedOut:
        case Happened::Wrapped:
        case Happened::Overlapped:
        case Happened::Pushed: break;
    }
    return std::nullopt;
}

}  // namespace

void add_ticking(const Level& level, const State& state, std::vector<Sound>& sounds) {
    if (state.status != Status::Playing) return;
    const auto sound = [&](Cue cue) {
        if (std::ranges::count(sounds, cue, &Sound::cue) == 0) sounds.push_back({cue});
    };
    for (const Countdown timer : colour_timers(level, state)) {
        const int beat = timer.left <= ticks_per_second ? ticks_per_second / 6 : ticks_per_second / 2;
        if (timer.left > 0 && timer.left % beat == 0) sound(Cue::Tick);
    }
    if (std::ranges::count(state.players, stirring_ticks, &Player::streak_ticks) > 0 &&
        lurking_in(level, state) != Lurking::No)
        sound(Cue::Screech);
    const std::int32_t left = level.time_limit - state.tick;
    if (left > 0 && left <= urgent_ticks && left % ticks_per_second == 0) sound(Cue::Hurry);
    if (left > 0 && left == shower_ticks(level)) sound(Cue::Shower);
    if (state.fright > 0 && state.fright <= ticks_per_second && state.fright % (ticks_per_second / 6) == 0)
        sound(Cue::Tick);
}

void pitch_coins_by_streak(const Level& level, const Player& player, std::vector<Sound>& sounds) {
    if (level.tuning.streak == 0 || player.streak_ticks != level.tuning.streak) return;
    const int coin = player.streak - 1;
    const int first_note = std::min(coin / coins_per_multiplier, highest_coin_step + 1 - coins_per_multiplier);
    for (Sound& sound : sounds) {
        if (sound.cue == Cue::Coin) sound.step = first_note + coin % coins_per_multiplier;
    }
}

void EventSounds::add(const Level& level, std::int32_t tick, std::span<const Event> events,
                      std::vector<Sound>& sounds) {
    for (const Event& event : events) {
        const std::optional<Cue> cue = cue_for(level, event);
        if (cue == Cue::Coin && tick >= last_coin_ && tick - last_coin_ < ticks_a_note) {
            in_shower_ = true;
            continue;
        }
        // The same sound twice in one frame would only be louder.
        if (!cue || std::ranges::count(sounds, *cue, &Sound::cue) > 0) continue;
        if (cue == Cue::Pop || cue == Cue::Blink) {
            if (tick >= last_patter_ && tick - last_patter_ < ticks_a_patter) continue;
            last_patter_ = tick;
        }
        if (cue == Cue::Coin) {
            streak_ = tick >= last_coin_ && tick - last_coin_ <= streak_ticks ? streak_ + 1 : 0;
            last_coin_ = tick;
            const bool is_shower = std::exchange(in_shower_, false) && streak_ > 0;
            // At the top of the scale a shower climbs it again, and a streak alternates between the last two notes.
            if (is_shower && streak_ > highest_coin_step) streak_ = 0;
            sounds.push_back({is_shower ? Cue::Tinkle : Cue::Coin, std::min(streak_, highest_coin_step - streak_ % 2)});
            continue;
        }
        sounds.push_back({*cue, cue == Cue::Bank ? event.vector.y : 0});
    }
}

}  // namespace coop
