// Start at `Passage::advance`.
#include "game/movement/passage.hpp"

#include <tuple>
#include <utility>

#include "game/movement/chicken.hpp"
#include "game/movement/respawn.hpp"
#include "game/movement/surfaces.hpp"
#include "game/parts/rivals.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

bool hits_the_pit(const Level& level, const Hit& hit) {
    return hit.obstacle.id == nothing && level.edges == Edges::Pit && hit.axis == Axis::Y && hit.direction > 0;
}

bool is_standing(const Motion& motion) {
    const Box chicken = motion.segment.origin;
    return motion.tick.level.gravity() > 0 &&
           std::ranges::any_of(motion.tick.scratch.obstacles,
                               [&](const Obstacle& ground) { return rests_on(chicken, ground.path.origin); });
}

/// The next thing that a chicken will meet. The least comes first.
struct Encounter {
    TickFraction when;
    int turns =
        0;  ///< That the chicken has made at this instant. So two that turn together stay level with each other.
    TouchOrder order = TouchOrder::Solid;
    ThingId thing = nothing;
    friend auto operator<=>(const Encounter&, const Encounter&) = default;
};

/// One chicken's move. It is the loop of `move_and_slide`, opened up so that it can wait between one touch and the
/// next.
class Passage {
public:
    Passage(const Tick& tick, Player& player) : motion(tick, player.id), tick_(tick), player_(player) {
        if (player.respawn_blocked) {
            stop_at(tick_start);
            respawn(tick, player);
            return;
        }
        // Wind and the like are added to the move, so that they are swept with the rest of it.
        if (const Vec push = push_on(tick, player, is_standing(motion)); push != Vec{})
            motion.turn({motion.segment.origin, within_speed_limit(motion.segment.motion + push)});
        was_grounded_ = std::exchange(player.grounded, false);
        look_ahead();
    }

    /// Meets one thing: the next on the free stretch of its path, or else the solid at the end of that.
    void advance() {
        if (const Touch* touch = next_touch()) {
            ++touches_met_;
            if (!is_live(tick_.state, touch->id)) return;  // Another chicken was there first.
            if (must_leave(tick_.level, player_, touch->id)) return;
            const Interruption result = meet(tick_, player_, stretch_, *touch);
            if (result.outcome == Outcome::Stomp) {
                stomp_ = result;
            } else if (result.outcome != Outcome::CarryOn) {
                end_early(result);
            }
        } else if (stomp_.outcome == Outcome::Stomp) {
            bounce_off_enemy(tick_, player_);
            motion.turn(halt(motion.segment, Axis::Y, stomp_.when));
            look_ahead();
        } else if (hit_) {
            meet_solid(Hit(*hit_));
        } else {
            end({});
        }
    }

    Encounter next() const {
        Encounter next{stretch_.end, 0, TouchOrder::Solid, hit_ ? hit_->obstacle.id : nothing};
        if (stomp_.outcome == Outcome::Stomp) next = {stomp_.when};
        if (const Touch* touch = next_touch()) next = {touch->enter, 0, touch->order, touch->id};
        if (next.when == stretch_.begin) next.turns = turns_;
        return next;
    }

    /// Ends the move where it is at `when`, with nothing coming of it.
    void stop_at(TickFraction when) {
        motion.stop_at(std::max(when, motion.segment.begin));
        motion.finish();
        is_over = true;
    }

    Motion motion;
    bool is_over = false;

private:
    /// Finds the first solid on the present segment, and what lies on the way to it.
    void look_ahead() {
        hit_ = first_hit(motion.segment, tick_.scratch.obstacles);
        hit_was_there_ = hit_ && is_live(tick_.state, hit_->obstacle.id);
        turns_ = motion.segment.begin == stretch_.begin ? turns_ + 1 : 1;
        stretch_ = motion.segment;
        if (hit_) stretch_.end = hit_->enter;
        list_touches(tick_, stretch_);
        touches_met_ = 0;
        stomp_ = {};
    }

    const Touch* next_touch() const {
        const std::vector<Touch>& touches = tick_.scratch.touches;
        return touches_met_ < touches.size() && !comes_too_late(touches[touches_met_], stomp_) ? &touches[touches_met_]
                                                                                               : nullptr;
    }

    void meet_solid(const Hit& hit) {
        tick_.body(player_.id).corner = box_at(stretch_, hit.enter).corner();
        if (hit_was_there_ && !is_live(tick_.state, hit.obstacle.id)) {
            // Another chicken has opened or burst it.
            motion.turn({motion.segment.origin, motion.segment.motion, hit.enter});
            motion.filter_obstacles();
            return look_ahead();
        }
        if (motion.wrap_at_edge(hit)) return look_ahead();
        if (hits_the_pit(tick_.level, hit)) return end_early({Outcome::Hurt, hit.enter});
        if (break_through(motion, player_, hit)) return look_ahead();
        if (!nudged_ && (nudged_ = nudge(motion, player_, hit))) return look_ahead();

        each_hit_with(motion, hit, [&](ThingId id) { press_on(tick_, player_, id, hit.axis, hit.direction); });
        stop_or_bounce(tick_, player_, hit, strongest_bouncer(motion, hit), was_grounded_);
        if (hit.obstacle.path.motion != Vec{}) last_lift_ = hit.obstacle.id;
        if (motion.slide_along(hit)) return look_ahead();
        end({.outcome = Outcome::Hurt, .by = last_lift_});  // It has been squeezed.
    }

    void end_early(Interruption by) {
        motion.stop_at(by.when);
        end(by);
    }

    void end(Interruption by) {
        motion.finish();
        is_over = true;
        conclude(tick_, player_, by);
    }

    const Tick& tick_;
    Player& player_;
    Segment stretch_;         ///< Its segment, as far as `hit_`.
    std::optional<Hit> hit_;  ///< The first solid ahead.
    std::size_t touches_met_ = 0;
    int turns_ = 0;  ///< At the instant when `stretch_` begins.
    Interruption stomp_;
    ThingId last_lift_ = nothing;
    bool was_grounded_ = false, nudged_ = false, hit_was_there_ = false;
};

/// Several chickens' moves, merged by time.
class Passages {
public:
    explicit Passages(const Tick& tick) : tick_(tick), state_(tick.state) {
        for (Player& player : state_.players) {
            passages_[player.id].emplace(tick, player);
            pause(player.id);
        }
    }

    void run() {
        TickFraction now = tick_start;
        for (ThingId first = earliest(); first != nothing; first = earliest()) {
            if (state_.status == Status::Playing) knock_between(now, next_[first]->when);
            Passage& passage = *passages_[first];
            passage.motion.resume();
            if (state_.status == Status::Playing) {
                now = next_[first]->when;
                advance(first);
            } else {
                passage.stop_at(now);  // Nothing is touched after a win.
            }
            pause(first);
        }
        knocks_.finish();
    }

private:
    /// Until the next encounter every chicken keeps to its segment, so they can be swept against each other.
    void knock_between(TickFraction begin, TickFraction end) {
        if (begin >= end || !has_rivals(tick_.level, state_)) return;
        Knocks::Ways ways{};
        for (const Player& player : state_.players) {
            if (next_[player.id]) ways[player.id] = &passages_[player.id]->motion.segment;
        }
        knocks_.deal(ways, begin, end);
    }

    void pause(ThingId chicken) {
        Passage& passage = *passages_[chicken];
        next_[chicken] = passage.is_over ? std::nullopt : std::optional(passage.next());
        if (!passage.is_over) passage.motion.pause();
    }

    ThingId earliest() const {
        const auto rank = [&](ThingId chicken) { return std::pair(*next_[chicken], place_in_turn(state_, chicken)); };
        ThingId first = nothing;
        for (const Player& player : state_.players) {
            if (next_[player.id] && (first == nothing || rank(player.id) < rank(first))) first = player.id;
        }
        return first;
    }

    /// A tie uses up a player's turn only if there was something to be had from it.
    void advance(ThingId chicken) {
        const ThingId thing = next_[chicken]->thing;
        const bool is_a_tie = std::ranges::count(next_, next_[chicken]) > 1;
        const auto at_stake = [&] {
            const auto last_lives = std::min<std::int64_t>(state_.lives, std::ssize(state_.players));
            return std::tuple(is_live(state_, thing), state_of(state_, thing).count, state_.score, last_lives,
                              state_.status, state_.players[chicken].train);
        };
        const auto before = at_stake();
        passages_[chicken]->advance();
        if (is_a_tie && at_stake() != before) pass_turn(tick_, chicken);
    }

    const Tick& tick_;
    State& state_;
    Knocks knocks_{tick_};
    std::array<std::optional<Passage>, max_players> passages_;
    std::array<std::optional<Encounter>, max_players> next_;  ///< Empty once a chicken's move is over.
};

}  // namespace

void resolve_chickens(const Tick& tick) {
    if (tick.state.players.size() > 1) return Passages(tick).run();
    for (Passage passage(tick, tick.state.players.front()); !passage.is_over;) passage.advance();
}

}  // namespace coop
