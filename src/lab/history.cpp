#include "lab/history.hpp"

#include <fmt/format.h>

#include "lab/status.hpp"

namespace coop {
namespace {

constexpr std::size_t most_log_lines = 2000;

Facing facing_of(Vec v) {
    if (v.x != 0) return v.x > 0 ? Right : Left;
    return v.y > 0 ? Down : Up;
}

std::string flip_text(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.things[id];
    const std::string_view colour = colour_names[static_cast<std::size_t>(thing.colour)];
    const bool on = has_colour_of(state.colours_on, thing);
    const std::string text = fmt::format("{} {}: {}", colour, on ? "on" : "off", thing_text(level, id));
    return thing.time > 0 && !on ? text + " ran out" : text;
}

std::string way_text(Vec way) {
    const std::string across = way.x > 0 ? "right" : "left", upright = way.y > 0 ? "down" : "up";
    return way.y == 0 ? across : way.x == 0 ? upright : upright + " and " + across;
}

/// A solid that tried to come back in this tick has its timer set to try again.
ThingId first_waiting(const Level& level, const State& state) {
    for (const ThingState thing : state.thing_states) {
        if (thing.timer == 1 && waited_for(level, state, thing.id) != nothing) return thing.id;
    }
    return nothing;
}

/// Empty for an event that is not worth a line.
std::string event_text(const Level& level, const State& state, const Event& event) {
    const Kind kind = level.kind_of(event.thing);
    const auto thing = [&] { return thing_text(level, event.thing); };
    const auto displacement = [&] {
        return fmt::format("{} px {}", pixels_text(length(event.vector)),
                           facing_names[static_cast<std::size_t>(facing_of(event.vector))]);
    };
    switch (event.what) {
        case Happened::Jumped: return "jumped";
        case Happened::Threw: return "threw an egg";
        case Happened::Blocked: return "stopped by " + thing();
        case Happened::Landed: return "landed on " + thing();
        case Happened::Bounced: return "bounced off " + thing();
        case Happened::Nudged: return fmt::format("eased {} round {}", displacement(), thing());
        case Happened::PushedOut: return fmt::format("pushed {} out of {}", displacement(), thing());
        case Happened::Wrapped: return "wrapped to the opposite edge";
        case Happened::Collected: return (kind == Kind::Chick ? "rescued " : "took ") + thing();
        case Happened::Opened: return "opened " + thing();
        case Happened::Checkpoint: return "reached " + thing();
        case Happened::Teleported: return "sent on by " + thing();
        case Happened::Beat: return "beat " + thing();
        case Happened::Hurt: return (event.thing == nothing ? "the pit" : thing()) + " cost a life";
        case Happened::Appeared: return thing() + " appeared";
        case Happened::Won: return "won the level";
        case Happened::Lost: return state.lives > 0 ? "ran out of time, and lost the level" : "lost the level";
        case Happened::Returned:
            return "left alone, so put back for nothing after " + (event.thing == nothing ? "the pit" : thing());
        case Happened::Dashed: return "dashed " + way_text(event.vector);
        case Happened::DashReady: return "the dash is ready again";
        case Happened::Flapped: return "flapped";
        case Happened::Flipped: return flip_text(level, state, event.thing);
        case Happened::Cracked: return "cracked " + thing();
        case Happened::Vanished:
            return thing() + (kind == Kind::Gate ? " opened" : kind == Kind::Bale ? " burst" : " went");
        case Happened::Reappeared: return thing() + (kind == Kind::Gate ? " shut" : " came back");
        case Happened::Dazed:
            return fmt::format("dazed {}; hits left: {}", thing(), hits_left(level, state, event.thing));
        case Happened::Overlapped:
        case Happened::EggBroke: break;
    }
    return {};
}

}  // namespace

void History::listen(const Level& level, const State& state, std::span<const Event> events) {
    if (state.tick != last() + 1) return;
    Step step{box_of(level, state, chicken_id).centre(), 0, first_waiting(level, state)};
    // Leaning on a wall is one line, not one a tick, and a landing has a line of its own.
    unsigned known = steps_.empty() ? 0 : steps_.back().blocked_sides;
    if (level.gravity() > 0) known |= 1U << Up;
    for (const Event& event : events) {
        step.discontinuous |= event.what == Happened::Teleported || event.what == Happened::Wrapped ||
                              event.what == Happened::Hurt || event.what == Happened::Returned;
        if (event.what == Happened::Blocked) {
            const unsigned side = 1U << facing_of(event.vector);
            const bool is_new = ((known | step.blocked_sides) & side) == 0;
            step.blocked_sides |= side;
            if (!is_new) continue;
        }
        if (std::string text = event_text(level, state, event); !text.empty())
            lines_.push_back({state.tick, std::move(text)});
    }
    if (step.waiting != nothing && (steps_.empty() || steps_.back().waiting != step.waiting)) {
        lines_.push_back({state.tick, fmt::format("{} waits for {}", thing_text(level, step.waiting),
                                                  thing_text(level, waited_for(level, state, step.waiting)))});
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

// A dot for each tick, so that their spacing shows the speed.
void History::draw_trail(const OverlayContext& context) const {
    constexpr std::int32_t shown = 4 * ticks_per_second;
    const std::int32_t end = std::min(context.frame.now.tick, last()) - first_;
    std::optional<Point> previous;
    for (std::int32_t n = std::max(0, end - shown); n < end; ++n) {
        const Step& step = steps_[static_cast<std::size_t>(n)];
        const Point at = context.view.place(step.centre);
        const float fresh = 1 - 0.7F * static_cast<float>(end - n) / shown;
        if (previous && !step.discontinuous) context.canvas.line(*previous, at, ink::white.faded(0.6F * fresh), 1);
        if (previous != at) {
            context.canvas.fill(around(at, 5, 5), ink::night.faded(0.7F * fresh));
            context.canvas.fill(around(at, 3, 3), ink::white.faded(fresh));
        }
        previous = at;
    }
}

std::vector<LogLink> History::draw_log(const OverlayContext& context, PanelLayout& layout,
                                       std::optional<Point> pointer) const {
    constexpr std::ptrdiff_t rows = 6, rows_ahead = 2;
    std::optional<Panel> panel = layout.open(rows + 1, 420);
    if (!panel) return {};
    panel->heading("Log", "click a line to go to its tick");
    const std::int32_t now = context.frame.now.tick;
    const std::ptrdiff_t past = std::ranges::upper_bound(lines_, now, {}, &LogLine::tick) - lines_.begin();
    const std::ptrdiff_t end = std::min(std::ssize(lines_), std::max(rows, past + rows_ahead));
    std::vector<LogLink> links;
    for (std::ptrdiff_t n = std::max<std::ptrdiff_t>(0, end - rows); n < end; ++n) {
        const LogLine& line = lines_[static_cast<std::size_t>(n)];
        const Rect row{panel->box.x, panel->y, panel->box.w, Panel::row_height};
        if (pointer && row.holds(*pointer)) context.canvas.fill(row, ink::white.faded(0.15F));
        if (line.tick == now) context.canvas.fill({row.x + 2, row.y + 2, 4, row.h - 4}, ink::gold);
        panel->line(fmt::format("tick {}: {}", line.tick, line.text),
                    line.tick > now ? ink::mist.faded(0.7F) : ink::white);
        links.push_back({row, line.tick});
    }
    if (links.empty()) panel->line("Nothing has happened yet.", ink::mist);
    return links;
}

}  // namespace coop
