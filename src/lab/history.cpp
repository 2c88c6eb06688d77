#include "lab/history.hpp"

#include "lab/inspector.hpp"
#include "language/translate.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

constexpr std::size_t most_log_lines = 2000;

Facing facing_of(Vec v) {
    if (v.x != 0) return v.x > 0 ? Right : Left;
    return v.y > 0 ? Down : Up;
}

std::string flip_text(const Level& level, ThingId id, bool on) {
    const Placeholder colour{"colour", colour_label(level.thing(id).colour)}, thing{"thing", thing_text(level, id)};
    // Translators: a switch turned its colour on.
    if (on) return tr("{colour} on: {thing}", {colour, thing});
    return level.thing(id).time > 0 ? tr("{colour} off: {thing} ran out", {colour, thing})
                                    : tr("{colour} off: {thing}", {colour, thing});
}

std::string dash_text(Vec way) {
    if (way.y == 0) return way.x > 0 ? tr("dashed right") : tr("dashed left");
    if (way.x == 0) return way.y > 0 ? tr("dashed down") : tr("dashed up");
    if (way.y > 0) return way.x > 0 ? tr("dashed down and right") : tr("dashed down and left");
    return way.x > 0 ? tr("dashed up and right") : tr("dashed up and left");
}

/// By Facing.
constexpr std::array nudge_lines{
    // Translators: the chicken barely clipped a corner, and was moved round it.
    translatable("eased {length} px up round {thing}"),
    translatable("eased {length} px right round {thing}"),
    translatable("eased {length} px down round {thing}"),
    translatable("eased {length} px left round {thing}"),
};
constexpr std::array push_lines{
    translatable("pushed {length} px up out of {thing}"),
    translatable("pushed {length} px right out of {thing}"),
    translatable("pushed {length} px down out of {thing}"),
    translatable("pushed {length} px left out of {thing}"),
};

/// A solid that tried to come back in this tick has its timer set to try again.
ThingId first_waiting(const Level& level, const State& state) {
    for (const ThingState thing : state.thing_states) {
        if (thing.timer == 1 && waited_for(level, state, thing.id) != nothing) return thing.id;
    }
    return nothing;
}

std::int32_t figure_of(const Level& level, const State& state, const Event& event) {
    if (event.what == Happened::Flipped) return has_colour_of(state.colours_on, level.thing(event.thing)) ? 1 : 0;
    if (event.what == Happened::Lost && state.overloaded) return -1;
    return event.what == Happened::Dazed ? hits_left(level, state, event.thing) : state.lives;
}

/// These have no words below, as they would crowd out all else.
constexpr std::array unlogged{Happened::WentHome,   Happened::Emitted, Happened::ShotBroke,
                              Happened::Overlapped, Happened::Pushed,  Happened::EggBroke};

std::string deed_text(const Frame& frame, const LogLine& line) {
    const Level& level = frame.level;
    const Event& event = line.event;
    const Kind kind = level.kind_of(event.thing);
    const Placeholder thing{"thing", thing_text(level, event.thing, frame.seating)};
    if (line.waits_for != nothing)
        return tr("{thing} waits for {other}", {thing, {"other", thing_text(level, line.waits_for, frame.seating)}});
    const auto displaced = [&](const auto& lines) {
        return tr(lines[static_cast<std::size_t>(facing_of(event.vector))],
                  {thing, {"length", pixels_text(length(event.vector))}});
    };
    switch (event.what) {
        // Translators: a line of the lab's log, which tells what the chicken did.
        case Happened::Jumped: return tr("jumped");
        case Happened::Threw: return tr("threw an egg");
        // Translators: {thing} is never inflected. It is such as "wall at line 3, column 5".
        case Happened::Blocked: return tr("stopped by {thing}", {thing});
        case Happened::Landed: return tr("landed on {thing}", {thing});
        case Happened::Bounced: return tr("bounced off {thing}", {thing});
        case Happened::Nudged: return displaced(nudge_lines);
        case Happened::PushedOut: return displaced(push_lines);
        case Happened::Wrapped: return tr("wrapped to the opposite edge");
        case Happened::Collected:
            return kind == Kind::Chick ? tr("rescued {thing}", {thing}) : tr("took {thing}", {thing});
        case Happened::Opened: return tr("opened {thing}", {thing});
        case Happened::Checkpoint:
            return tr("reached {thing}", {thing});
            // Translators: by a teleporter.
        case Happened::Teleported: return tr("sent on by {thing}", {thing});
        case Happened::Beat: return tr("beat {thing}", {thing});
        case Happened::Hurt:
            return event.thing == nothing ? tr("the pit cost a life") : tr("{thing} cost a life", {thing});
        case Happened::Appeared: return tr("{thing} appeared", {thing});
        case Happened::Won: return tr("won the level");
        case Happened::Lost:
            if (line.figure < 0) return tr("too many things overlapped, so the run ended");
            return line.figure > 0 ? tr("ran out of time, and lost the level") : tr("lost the level");
        case Happened::PutBack:
            // Translators: no key was pressed since the last lost life, so this respawn costs none.
            return event.thing == nothing ? tr("idle, so respawned for nothing after the pit")
                                          : tr("idle, so respawned for nothing after {thing}", {thing});
        case Happened::Dashed: return dash_text(event.vector);
        case Happened::DashReady: return tr("the dash is ready again");
        case Happened::Flapped: return tr("flapped");
        case Happened::Flipped: return flip_text(level, event.thing, line.figure != 0);
        case Happened::Cracked: return tr("cracked {thing}", {thing});
        case Happened::Vanished:
            return kind == Kind::Gate   ? tr("{thing} opened", {thing})
                   : kind == Kind::Bale ? tr("{thing} burst", {thing})
                                        // Translators: a block crumbled away.
                                        : tr("{thing} went", {thing});
        case Happened::Reappeared:
            return kind == Kind::Gate ? tr("{thing} shut", {thing}) : tr("{thing} came back", {thing});
        case Happened::Dazed: return tr("dazed {thing}; hits left: {hits}", {thing, {"hits", line.figure}});
        case Happened::Told: return tr("{thing} showed its attack", {thing});
        case Happened::Attacked: return tr("{thing} attacked", {thing});
        case Happened::AttackEnded: return tr("{thing} rests", {thing});
        case Happened::Parried: return tr("the armour of {thing} turned the hit", {thing});
        // Translators: the train is the coins that follow the chicken. Banking them at the coop scores them.
        case Happened::Banked:
            return tr("banked the train: {coins} × {times}", {{"coins", event.vector.x}, {"times", event.vector.y}});
        case Happened::Scattered: return tr("the train was scattered");
        case Happened::Relaid: return tr("trail {number} was laid", {{"number", level.thing(event.thing).trail}});
        case Happened::Woke: return tr("woke {thing}", {thing});
        case Happened::Carried: return tr("carried to {thing}", {thing});
        // Translators: another player's dash, egg or stomp has knocked the train loose.
        case Happened::Knocked: return tr("knocked by {thing}", {thing});
        case Happened::WentHome:
        case Happened::Emitted:
        case Happened::ShotBroke:
        case Happened::Overlapped:
        case Happened::Pushed:
        case Happened::EggBroke: break;
    }
    return {};
}

std::string log_text(const Frame& frame, const LogLine& line) {
    std::string deed = deed_text(frame, line);
    if (!frame.has_several() || line.event.player == nothing) return deed;
    // Translators: a line of the lab's log, such as "Player 2: jumped".
    return tr("{player}: {event}", {{"player", seat_name(frame.seating[line.event.player])}, {"event", deed}});
}

}  // namespace

void History::listen(const Level& level, const State& state, std::span<const Event> events) {
    if (state.tick != last() + 1) return;
    Step step{.waiting = first_waiting(level, state)};
    for (const Player& player : state.players)
        step.strides[player.id].centre = box_of(level, state, player.id).centre();
    for (const Event& event : events) {
        const ThingId chicken = event.player == nothing ? first_chicken : event.player;
        Stride& stride = step.strides[chicken];
        stride.discontinuous |= is_a_leap(event);
        if (event.what == Happened::Blocked) {
            // Leaning on a wall is one line, not one a tick, and a landing has a line of its own.
            unsigned known = stride.blocked_sides | (steps_.empty() ? 0 : steps_.back().strides[chicken].blocked_sides);
            if (level.gravity() > 0) known |= 1U << Up;
            const unsigned side = 1U << facing_of(event.vector);
            stride.blocked_sides |= side;
            if ((known & side) != 0) continue;
        }
        if (std::ranges::count(unlogged, event.what) == 0)
            lines_.push_back({state.tick, event, figure_of(level, state, event)});
    }
    if (step.waiting != nothing && (steps_.empty() || steps_.back().waiting != step.waiting)) {
        lines_.push_back({state.tick, {.thing = step.waiting}, 0, waited_for(level, state, step.waiting)});
    }
    steps_.push_back(step);
    for (; std::ssize(steps_) > most_ticks; ++first_) steps_.pop_front();
    while (lines_.size() > most_log_lines) lines_.pop_front();
}

void History::forget_after(std::int32_t tick) {
    if (tick >= last()) return;
    first_ = std::min(first_, tick);
    steps_.resize(static_cast<std::size_t>(tick - first_));
    while (!lines_.empty() && lines_.back().tick > tick) lines_.pop_back();
}

void History::draw_trails(const OverlayContext& context) const {
    for (const Player& player : context.frame.now.players) draw_trail(context, player.id);
}

// A dot for each tick, so that their spacing shows the speed.
void History::draw_trail(const OverlayContext& context, ThingId chicken) const {
    constexpr std::int32_t shown = 4 * ticks_per_second;
    const std::int32_t end = std::min(context.frame.now.tick, last()) - first_;
    const Colour colour = context.frame.colour_of(chicken);
    std::optional<Point> previous;
    for (std::int32_t n = std::max(0, end - shown); n < end; ++n) {
        const Stride& stride = steps_[static_cast<std::size_t>(n)].strides[chicken];
        const Point at = context.view.place(stride.centre);
        const float fresh = 1 - 0.7F * static_cast<float>(end - n) / shown;
        if (previous && !stride.discontinuous) context.canvas.line(*previous, at, colour.faded(0.6F * fresh), 1);
        if (previous != at) {
            context.canvas.fill(around(at, 5, 5), ink::night.faded(0.7F * fresh));
            context.canvas.fill(around(at, 3, 3), colour.faded(fresh));
        }
        previous = at;
    }
}

void History::draw_log(const OverlayContext& context, Panels& panels) const {
    constexpr std::ptrdiff_t rows = 6, rows_ahead = 2;
    Panel& panel = panels.open(420);
    panel.heading(tr("Log"), context.canvas.device == Device::Touch ? tr("tap a line to go to its tick")
                                                                    : tr("click a line to go to its tick"));
    const std::int32_t now = context.frame.now.tick;
    const std::ptrdiff_t past = std::ranges::upper_bound(lines_, now, {}, &LogLine::tick) - lines_.begin();
    const std::ptrdiff_t end = std::min(std::ssize(lines_), std::max(rows, past + rows_ahead));
    for (std::ptrdiff_t n = std::max<std::ptrdiff_t>(0, end - rows); n < end; ++n) {
        const LogLine& line = lines_[static_cast<std::size_t>(n)];
        const Rect row =
            panel.link(tr("tick {tick}: {event}", {{"tick", line.tick}, {"event", log_text(context.frame, line)}}),
                       line.tick > now ? ink::mist.faded(0.7F) : ink::white, line.tick);
        if (line.tick == now) panel.canvas.fill({row.x + 2, row.y + 2, 4, row.h - 4}, ink::gold);
    }
    if (lines_.empty()) panel.line(tr("Nothing has happened yet."), ink::mist);
}

}  // namespace coop
