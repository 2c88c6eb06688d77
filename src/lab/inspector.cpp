#include "lab/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "game/goals.hpp"
#include "game/parts/presence.hpp"
#include "game/parts/rivals.hpp"
#include "game/parts/train.hpp"
#include "lab/part_tags.hpp"
#include "language/translate.hpp"
#include "text/unicode.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

using StatusLines = std::vector<std::string>;

std::string colour_status(const Level& level, const State& state, const Thing& thing) {
    const Placeholder colour{"colour", colour_label(thing.colour)};
    for (const ThingState other : state.thing_states) {
        const Thing& timed = level.thing(other.id);
        if (timed.kind == Kind::Switch && timed.colour == thing.colour && other.timer > 0)
            return trn("{colour} is on for {n} tick", "{colour} is on for {n} ticks", other.timer, {colour});
    }
    return has_colour_of(state.colours_on, thing) ? tr("{colour} is on", {colour}) : tr("{colour} is off", {colour});
}

StatusLines gate_status(const Level& level, const State& state, ThingId id, const Seating& seating) {
    const bool shut = is_live(state, id);
    // Translators: a gate's state. A thing is live while it takes part in collisions.
    StatusLines lines{shut ? tr("shut") : tr("open, so not live"), colour_status(level, state, level.thing(id))};
    if (const std::int64_t score = level.thing(id).score; score > state.score) {
        lines.push_back(
            // Translators: a gate swaps open and shut at this score.
            tr("reverses at a score of {score}: {left} to go", {{"score", score}, {"left", score - state.score}}));
    } else if (score > 0) {
        lines.push_back(tr("reversed at a score of {score}", {{"score", score}}));
    }
    if (const ThingId mover = waited_for(level, state, id); mover != nothing) {
        lines.push_back(tr("waits to shut for {thing}", {{"thing", thing_text(level, mover, seating)}}));
    } else if (shut != is_due_to_shut(state, level.thing(id))) {
        lines.push_back(shut ? tr("opens in the next tick") : tr("shuts in the next tick"));
    }
    return lines;
}

StatusLines crumble_status(const Level& level, const State& state, ThingId id, const Seating& seating) {
    const std::int32_t timer = state_of(state, id).timer;
    if (is_live(state, id))
        // Translators: a crumbling block is not cracked.
        return {timer > 0 ? trn("cracked: goes in {n} tick", "cracked: goes in {n} ticks", timer) : tr("whole")};
    const ThingId mover = waited_for(level, state, id);
    return {tr("gone, so not live"),
            mover != nothing ? tr("waits to come back for {thing}", {{"thing", thing_text(level, mover, seating)}})
            : timer > 0      ? trn("comes back in {n} tick", "comes back in {n} ticks", timer)
                             : tr("never comes back")};
}

std::string route_status(const Timetable& timetable, std::int64_t tick) {
    if (timetable.legs.empty()) return tr("stays put");
    const std::int64_t phase = tick % timetable.period;
    const auto next = std::next(leg_at(timetable, tick));
    const Leg& leg = *std::prev(next);
    const Placeholder number{"leg", next - timetable.legs.begin()}, legs{"legs", timetable.legs.size()};
    const std::int64_t gone = phase * timetable.speed - leg.begin;
    if (gone < leg.length)
        // Translators: a leg is the stretch between two stops of a route.
        return tr("leg {leg} of {legs}: {length} px to go",
                  {number, legs, {"length", pixels_text(leg.length - static_cast<Fixed>(gone))}});
    const std::int64_t leaves = next != timetable.legs.end() ? next->begin / timetable.speed : timetable.period;
    return trn("after leg {leg} of {legs}: rests for {n} tick", "after leg {leg} of {legs}: rests for {n} ticks",
               leaves - phase, {number, legs});
}

StatusLines prey_status(const Level& level, const State& state, ThingId id, const Seating& seating) {
    const Thing& enemy = level.thing(id);
    const Vec centre = box_of(level, state, id).centre();
    const Player& player = prey_of(level, state, id);
    const bool has_choice = state.players.size() > 1;
    const auto chases = [&](ThingId chicken) {
        return has_choice ? tr("chases {player}", {{"player", seat_name(seating[chicken])}}) : tr("chases the chicken");
    };
    StatusLines lines{tr("hits left: {left} of {all}", {{"left", hits_left(level, state, id)}, {"all", enemy.hits}})};
    if (is_dazed(level, state, id)) {
        lines.push_back(trn("dazed for {n} tick", "dazed for {n} ticks", state_of(state, id).timer));
    } else if (state.fright > 0) {
        lines.push_back(trn("frightened for {n} tick", "frightened for {n} ticks", state.fright));
    } else if (enemy.sleeps != 0) {
        const Chasing chasing = state_of(state, id).chasing;
        lines.push_back(chasing.quarry == nothing
                            ? tr("asleep")
                            : trn("follows {n} tick behind", "follows {n} ticks behind", chasing.lag));
        if (has_choice && chasing.quarry != nothing) lines.push_back(chases(chasing.quarry));
    } else if (enemy.lurks != 0 && player.streak > 0) {
        lines.push_back(tr("lurks until the streak ends"));
    } else if (enemy.kind == Kind::Hawk) {
        const Fixed gap = length(box_of(level, state, player.id).centre() - centre);
        lines.push_back(player.invulnerable_ticks == 0 && gap <= enemy.range ? chases(player.id)
                        : period_of(level, id) > 1                           ? tr("follows its route")
                                                                             : tr("keeps to its place"));
    }
    return lines;
}

std::string dash_status(const Level& level, const Player& player) {
    const Placeholder way{"way", fmt::format("({}, {})", player.dash_way.x, player.dash_way.y)};
    if (is_dashing(level, player))
        // Translators: {way} is a direction, such as (1, 0).
        return trn("dashing {way}: {n} tick more", "dashing {way}: {n} ticks more",
                   player.dash_ticks - level.tuning.dash_rest - 1, {way});
    if (player.dash_ticks == 0) return tr("dash ready, along {way}", {way});
    if (player.dash_buffer == 0) return trn("dash ready in {n} tick", "dash ready in {n} ticks", player.dash_ticks);
    return trn("dash ready in {n} tick, pressed early", "dash ready in {n} ticks, pressed early", player.dash_ticks);
}

/// As a key script names them.
std::string held_text(const Player& player) {
    std::string text;
    for (std::size_t n = 0; n < key_names.size(); ++n) {
        if ((player.held >> n & 1) != 0) text += fmt::format("{}{}", text.empty() ? "" : "+", key_names[n]);
    }
    return text.empty() ? tr("none") : text;
}

StatusLines chicken_status(const Level& level, const State& state, const Player& player) {
    const Tuning& tuning = level.tuning;
    StatusLines lines;
    if (state.players.size() > 1) lines.push_back(tr("keys held: {keys}", {{"keys", held_text(player)}}));
    if (level.mode == Mode::Walk && tuning.dash > 0) lines.push_back(dash_status(level, player));
    if (level.mode == Mode::Platform && tuning.flaps > 0)
        lines.push_back(
            tr("flaps left: {left} of {all}", {{"left", tuning.flaps - player.flaps_used}, {"all", tuning.flaps}}));
    if (player.flap_deferred) lines.push_back(tr("a press waits for the ground, and is a flap if none comes"));
    if (player.egg_wait > 0) lines.push_back(trn("next egg in {n} tick", "next egg in {n} ticks", player.egg_wait));
    if (tuning.streak > 0) {
        lines.push_back(
            tr("streak: {streak}, multiplier: {multiplier}, ticks left: {ticks}",
               {{"streak", player.streak}, {"multiplier", multiplier(player)}, {"ticks", player.streak_ticks}}));
    }
    if (tuning.train > 0)
        lines.push_back(
            tr("train: {coins} × {times}", {{"coins", player.train}, {"times", train_multiplier(tuning, player)}}));
    if (player.respawn_blocked) lines.push_back(tr("out of play until there is room to respawn"));
    if (player.hold_ticks > 0)
        lines.push_back(trn("held still for {n} tick", "held still for {n} ticks", player.hold_ticks));
    if (player.invulnerable_ticks > 0)
        lines.push_back(
            trn("safe from enemies for {n} tick", "safe from enemies for {n} ticks", player.invulnerable_ticks));
    if (player.ruffled_ticks > 0)
        lines.push_back(trn("safe from knocks for {n} tick", "safe from knocks for {n} ticks", player.ruffled_ticks));
    if (player.idle_since_respawn) lines.push_back(tr("idle: only enemies cost a life"));
    if (player.hovering) lines.push_back(tr("hovering until a key is pressed"));
    if (level.count(Kind::Chick) > 0)
        lines.push_back(tr("chicks rescued: {count} of {all}",
                           {{"count", chicks_rescued(level, state)}, {"all", level.count(Kind::Chick)}}));
    if (level.time_limit > 0)
        lines.push_back(trn("time left: {n} tick", "time left: {n} ticks", level.time_limit - state.tick));
    return lines;
}

constexpr Colour true_ink = rgb(0x9dff8a), false_ink = rgb(0xff9a7a), marked_ink = rgb(0xffc93c);

Box box_now(const OverlayContext& context, ThingId id) { return box_of(context.frame.level, context.frame.now, id); }

/// Its kind. One of several chickens, or its egg, has the number of its seat too.
std::string short_name(const Frame& frame, ThingId id) {
    const Kind kind = frame.level.kind_of(id);
    if (!frame.has_several() || (kind != Kind::Chicken && kind != Kind::Egg)) return kind_label(kind);
    const ThingId player = kind == Kind::Egg ? frame.now.eggs[id - frame.level.things.size()].thrower : id;
    return fmt::format("{} {}", kind_label(kind), frame.seating[player] + 1);
}

/// The nearest thing by the gap between boxes, then by the distance between centres. `nothing` beyond a screen away.
ThingId nearest_neighbour(const OverlayContext& context) {
    const Box box = box_now(context, context.subject);
    const auto distance = [&](ThingId id) {
        const Box other = box_now(context, id), shared = intersection(box, other);
        return std::pair(length_squared({std::min(shared.w, 0), std::min(shared.h, 0)}),
                         length_squared(other.centre() - box.centre()));
    };
    for (const Fixed reach : {px(40), px(200), px(1280)}) {
        std::vector<ThingId> near = live_in(context.frame, context.scratch, grown(box, reach));
        std::erase_if(near, [&](ThingId id) {
            return id == context.subject || distance(id).first >= std::int64_t{reach} * reach;
        });
        if (!near.empty()) return std::ranges::min(near, {}, distance);
    }
    return nothing;
}

/// What the broad phase paired the subject with, as indices into `scratch.ids`.
std::vector<std::uint32_t> candidates_of(const OverlayContext& context) {
    std::vector<std::uint32_t> found;
    const std::optional<std::uint32_t> n = inserted_index(context.scratch, context.subject);
    if (!n) return found;
    for (const Pair pair : context.scratch.pairs) {
        if (pair.a == *n || pair.b == *n) found.push_back(pair.a == *n ? pair.b : pair.a);
    }
    return found;
}

std::optional<Box> subject_cells(const OverlayContext& context) {
    const std::optional<std::uint32_t> n = inserted_index(context.scratch, context.subject);
    if (!n || *n >= context.scratch.in_grid || !context.has_grid()) return std::nullopt;
    return cells_under(context.scratch.boxes[*n], context.scratch.grid.cell());
}

std::string cells_text(const OverlayContext& context) {
    if (is_filed_apart(context.scratch, context.subject)) return tr("filed apart from the grid");
    const std::optional<Box> cells = subject_cells(context);
    if (!cells) return tr("not in a grid");
    const Placeholder left{"first", cells->left()}, right{"last", cells->right() - 1};
    const Placeholder top{"first", cells->top()}, bottom{"last", cells->bottom() - 1};
    return fmt::format("{}, {}",
                       cells->w == 1 ? tr("column {first}", {left}) : tr("columns {first} to {last}", {left, right}),
                       cells->h == 1 ? tr("row {first}", {top}) : tr("rows {first} to {last}", {top, bottom}));
}

std::string candidates_text(const OverlayContext& context) {
    // Translators: an egg is in no pair, and asks the grid what lies on its path.
    if (is_filed_apart(context.scratch, context.subject)) return tr("none: it searches its own path");
    if (context.frame.now.overloaded) return tr("too many");
    std::map<Kind, int> by_kind;
    for (const std::uint32_t n : candidates_of(context)) ++by_kind[context.frame.level.kind_of(context.scratch.ids[n])];
    std::map<std::string, int> counts;
    for (const auto& [kind, count] : by_kind) counts[kind_label(kind)] = count;
    std::string text;
    for (const auto& [name, count] : counts)
        text += fmt::format("{}{} \u00d7{}", text.empty() ? "" : ", ", name, count);
    // Translators: an empty list of things, normals or depths.
    return text.empty() ? tr("none") : text;
}

std::string property_text(const Level& level, const Thing& thing, const Property& property) {
    const std::int32_t value = thing.*property.field;
    const auto index = static_cast<std::size_t>(value);
    switch (property.unit) {
        case Unit::Facing:
        case Unit::AnyColour:
        case Unit::Look:
        case Unit::Colour: return std::string(choices_of(property.unit)[index]);
        case Unit::Blink: return fmt::format("[{}, {}]", thing.blink_on, thing.blink_off);
        case Unit::Emitter: {
            const Emitter& emitter = level.emitter(value);
            const Kind kind = level.prototypes[static_cast<std::size_t>(emitter.prototype)].kind;
            return fmt::format("{} \u00d7 {}", row_of(kind).name, emitter.count);
        }
        case Unit::Attacks: {
            std::string names;
            for (const Attack& attack : level.attacks_of(thing)) {
                names += names.empty() ? "" : " ";
                names += attack_names[static_cast<std::size_t>(attack.move)];
            }
            return names;
        }
        case Unit::Link: return level.links[index];
        case Unit::Flag: return value != 0 ? "true" : "false";
        case Unit::Text:
            return '"' + printable(first_characters(level.texts[index], 120)) + '"';
            // Translators: the stops on a route.
        case Unit::Path: return trn("{n} stop", "{n} stops", level.paths[index].size());
        case Unit::Offset: return pixels_text(Vec{thing.by_x, thing.by_y});
        default: return fmt::format("{:.7g}", std::round(1000.0 * value / one(property.unit)) / 1000);
    }
}

std::string properties_text(const Level& level, const Thing& thing) {
    std::string text;
    for (const Property& property : row_of(thing.kind).properties) {
        const bool is_part = property.shared || property.unit == Unit::Emitter || property.unit == Unit::Attacks;
        if (is_part && thing.*property.field == property.fallback) continue;
        if (property.unit == Unit::Place) continue;  // A lift's `to` repeats its `by`.
        if (property.unit == (thing.path != 0 ? Unit::Offset : Unit::Path)) continue;
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", property.name, property_text(level, thing, property));
    }
    if (text.empty()) return tr("no properties");
    // A mover's velocity, heading and facing here are its starting values, not its present ones.
    return has(thing.kind, Moves) ? tr("At the start: {properties}", {{"properties", text}}) : text;
}

/// The four comparisons of `overlaps`, spelt out. The verdict is that function's own.
void write_overlap_test(Panel& panel, Box a, Box b) {
    for (const auto [low_name, high_name, low, high] : edge_comparisons(a, b)) {
        // Translators: whether a comparison holds.
        const std::string verdict = low < high ? tr("true") : tr("false");
        panel.labelled(fmt::format("{} < {}", low_name, high_name),
                       fmt::format("{} < {}  {}", pixels_text(low), pixels_text(high), verdict),
                       low < high ? true_ink : false_ink);
    }
    panel.line(overlaps(a, b) ? tr("All four are true: they overlap.") : tr("Not all are true: no overlap."),
               overlaps(a, b) ? true_ink : false_ink);
}

void mark_as(const OverlayContext& context, ThingId id, const char* letter, bool above) {
    const Rect rect = context.frame.place(context.view, id).grown(1);
    context.canvas.frame(rect, marked_ink, 2);
    draw_tag(context.canvas, letter, {rect.centre().x, above ? rect.y - 16 : rect.bottom() + 16}, marked_ink);
}

/// The least of 1, 2, 5, 10, 20... that leaves space for a label between marks.
double ruler_step(float zoom) {
    for (double power = 1;; power *= 10) {
        for (const double step : {power, 2 * power, 5 * power}) {
            if (step * zoom >= 80) return step;
        }
    }
}

}  // namespace

std::string thing_text(const Level& level, ThingId id, const Seating& seating) {
    if (is_emitted(id)) return tr("an emitted {kind}", {{"kind", kind_label(level.kind_of(id))}});
    if (id >= level.things.size()) return tr("the level's edge");
    const Thing& thing = level.thing(id);
    const std::string name = kind_label(thing.kind);
    if (thing.kind == Kind::Chicken) return level.count(Kind::Chicken) > 1 ? seat_name(seating[id]) : tr("the chicken");
    if (thing.source.line == 0)
        // Translators: {place} is such as (64, 96).
        return tr("{kind} at {place}", {{"kind", name}, {"place", pixels_text(thing.box.corner())}});
    // Translators: where the level's file places it.
    return tr("{kind} at line {line}, column {column}",
              {{"kind", name}, {"line", thing.source.line}, {"column", thing.source.column}});
}

ThingId waited_for(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.thing(id);
    if (!has(thing.kind, Solid) || is_live(state, id)) return nothing;
    if (is_away(state, id) ? !is_due(state, thing) : state_of(state, id).timer != 1) return nothing;
    for (ThingId mover = 0; mover < level.movers_end; ++mover) {
        if (has(level.kind_of(mover), KeptOut) && is_live(state, mover) &&
            overlaps(box_of(level, state, mover), thing.box))
            return mover;
    }
    return nothing;
}

namespace {

std::vector<std::string> status_by_kind(const Level& level, const State& state, ThingId id, const Seating& seating) {
    const Kind kind = level.kind_of(id);
    if (has(kind, Prey)) return prey_status(level, state, id, seating);
    if (has(kind, Routed)) return {route_status(level.timetable(id), state.tick + level.thing(id).phase)};
    switch (kind) {
        case Kind::Chicken: return chicken_status(level, state, state.players[id]);
        case Kind::Gate: return gate_status(level, state, id, seating);
        case Kind::Crumble: return crumble_status(level, state, id, seating);
        case Kind::Switch: return {colour_status(level, state, level.thing(id))};
        case Kind::Egg:
            return {trn("breaks in {n} tick", "breaks in {n} ticks", state.eggs[id - level.things.size()].ticks_left)};
        default: return {};
    }
}

}  // namespace

std::vector<std::string> status_of(const Level& level, const State& state, ThingId id, const Seating& seating) {
    std::vector<std::string> lines = status_by_kind(level, state, id, seating);
    // A gate's own lines already say what it waits for.
    if (level.kind_of(id) != Kind::Gate || waited_for(level, state, id) == nothing)
        std::ranges::move(part_status(level, state, id), std::back_inserter(lines));
    return lines;
}

ThingId thing_at(const Frame& frame, const Scratch& scratch, Vec place, Fixed reach) {
    const auto area = [&](ThingId id) {
        const Box box = box_of(frame.level, frame.now, id);
        return std::int64_t{box.w} * box.h;
    };
    for (const Fixed margin : {0, reach}) {
        const Box near = grown(unit_box(place), margin);
        std::vector<ThingId> found = live_in(frame, scratch, near);
        std::ranges::copy(absent_in(frame, near), std::back_inserter(found));
        if (!found.empty()) return std::ranges::min(found, {}, area);
    }
    return nothing;
}

void draw_inspected(const OverlayContext& context) {
    if (const std::optional<Box> cells = subject_cells(context))
        draw_dashed_frame(context.canvas, place_cells(context, *cells), marked_ink.faded(0.8F));
    std::vector<std::uint32_t> candidates = candidates_of(context);
    candidates.resize(std::min(candidates.size(), most_marks));
    for (const std::uint32_t n : candidates) {
        const Point at = context.view.place(context.scratch.boxes[n]).centre();
        context.canvas.fill(around(at, 10, 10), ink::night);
        context.canvas.fill(around(at, 6, 6), marked_ink);
    }
    const ThingId other = is_live(context.frame.now, context.subject) ? nearest_neighbour(context) : nothing;
    const bool higher =
        other == nothing || box_now(context, context.subject).centre().y <= box_now(context, other).centre().y;
    if (other != nothing) mark_as(context, other, "B", !higher);
    mark_as(context, context.subject, "A", higher);
}

void draw_inspector_panel(const OverlayContext& context, Panels& panels) {
    const Level& level = context.frame.level;
    const Thing& thing = level.thing(context.subject);
    const bool live = is_live(context.frame.now, context.subject);
    Panel& panel = panels.open();
    const auto introduce = [&](const char* role, ThingId id) {
        const Source source = id < level.things.size() ? level.things[id].source : Source{};
        panel.heading(fmt::format("{}: {}", role, short_name(context.frame, id)),
                      source.line > 0
                          ? tr("line {line}, column {column}", {{"line", source.line}, {"column", source.column}})
                          : tr("not in a file"));
    };
    const Box box = box_now(context, context.subject);
    introduce("A", context.subject);
    // Translators: a thing's hitbox: its corner and size.
    panel.labelled(tr("box"),
                   fmt::format("{}, {} \u00d7 {}", pixels_text(box.corner()), pixels_text(box.w), pixels_text(box.h)));
    panel.labelled(tr("velocity now"), pixels_text(velocity_of(level, context.frame.now, context.subject)));
    panel.labelled(tr("cells"), cells_text(context));
    // Translators: the things that the grid paired this one with.
    panel.labelled(tr("candidates"), candidates_text(context));
    for (const std::string& fact : status_of(level, context.frame.now, context.subject, context.frame.seating))
        panel.line(fact, marked_ink);
    panel.line(properties_text(level, thing));
    if (!live) return panel.line(tr("It stops nothing until it is back."), ink::mist);

    const ThingId other = nearest_neighbour(context);
    if (other == nothing) return panel.line(tr("Nothing is near it."), ink::mist);
    panel.line(tr("Against its nearest neighbour:"), ink::mist);
    introduce("B", other);
    write_overlap_test(panel, box, box_now(context, other));
}

void draw_axes(const OverlayContext& context, Rect area, std::optional<Point> pointer) {
    Canvas& canvas = context.canvas;
    const Point origin = area.corner() + Point{8, 8};
    draw_bold_arrow(canvas, origin, {area.right() - 4, origin.y}, ink::white);
    draw_bold_arrow(canvas, origin, {origin.x, area.bottom() - 4}, ink::white);
    const double step = ruler_step(context.view.zoom);
    const WorldPoint from = context.view.under(origin + Point{50, 30});
    const WorldPoint to = context.view.under({area.right() - 150, area.bottom() - 50});
    const auto first = [&](double coordinate) { return static_cast<std::int64_t>(std::ceil(coordinate / step)); };
    for (std::int64_t n = first(from.x); n < first(to.x); ++n) {
        const double x = static_cast<double>(n) * step;
        const Point at{context.view.place(WorldPoint{x, 0}).x, origin.y};
        canvas.fill({at.x - 1, at.y - 8, 2, 20}, ink::white);
        draw_tag(canvas, fmt::format("{:.0f}", x), at + Point{2, 0}, ink::white, Align::Left);
    }
    for (std::int64_t n = first(from.y); n < first(to.y); ++n) {
        const double y = static_cast<double>(n) * step;
        const Point at{origin.x, context.view.place(WorldPoint{0, y}).y};
        canvas.fill({at.x - 8, at.y - 1, 20, 2}, ink::white);
        draw_tag(canvas, fmt::format("{:.0f}", y), at + Point{-8, 10}, ink::white, Align::Left);
    }
    draw_tag(canvas, tr("x grows right"), {area.right() - 20, origin.y}, marked_ink, Align::Right);
    draw_tag(canvas, tr("y grows down"), {origin.x + 10, area.bottom() - 10}, marked_ink, Align::Left);
    if (!pointer) return;
    const WorldPoint under = context.view.under(*pointer);
    const bool flip = pointer->x > area.right() - 160;
    draw_tag(canvas, fmt::format("x {:.1f}  y {:.1f}", under.x, under.y), *pointer + Point{flip ? -10.F : 16.F, -12},
             ink::white, flip ? Align::Right : Align::Left);
}

}  // namespace coop
