#include "lab/slow_notice.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "lab/inspector.hpp"
#include "lab/overlay_context.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/notice.hpp"

namespace coop {
namespace {

/// Fewer things than this are no burden, however close or fast they are.
constexpr std::size_t fewest_to_blame = 50;
constexpr Fixed heap_reach = px(64), very_fast = px(64);

template <class Test>
std::vector<ThingId> live_things(const Level& level, const State& state, Test test) {
    std::vector<ThingId> found;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        if (is_live(state, id) && test(id)) found.push_back(id);
    }
    return found;
}

/// A mover from the square of the level with the most pairs in it, if it has more than all the rest would explain.
std::optional<ThingId> in_the_thickest_heap(const Level& level, const State& state, std::span<const ThingId> live) {
    struct Square {
        std::size_t things = 0, movers = 0;
        ThingId mover = nothing;
        std::size_t pairs() const { return things * movers; }
    };
    std::unordered_map<std::int64_t, Square> squares;
    Square thickest;
    for (const ThingId id : live) {
        const Box cell = cells_under(placed({0, 0, 1, 1}, box_of(level, state, id).centre()), heap_reach);
        Square& square = squares[std::int64_t{cell.x} * max_coordinate + cell.y];
        ++square.things;
        if (id < state.bodies.size()) {
            ++square.movers;
            square.mover = id;
        }
        if (square.pairs() > thickest.pairs()) thickest = square;
    }
    const bool stands_out = thickest.things >= fewest_to_blame && thickest.pairs() > 2 * live.size();
    return stands_out ? std::optional(thickest.mover) : std::nullopt;
}

ThingId of_the_commonest_kind(const Level& level) {
    const auto count = [&](Kind kind) { return level.count(kind); };
    return level.first(std::ranges::max(level.kinds_present, {}, count));
}

std::string burden_text(const Level& level, const Burden& burden) {
    const Placeholder count{"n", count_text(burden.things)}, thing{"thing", thing_text(level, burden.example)};
    const Placeholder place{"place", pixels_text(Vec{burden.place.x / pixel * pixel, burden.place.y / pixel * pixel})};
    switch (burden.cause) {
        case Burden::Heap:
            // Translators: {place} is such as (64, 96), and {thing} such as "ball at line 3, column 5".
            return trn("{n} thing is heaped up around {place}. One of them is this: {thing}.",
                       "{n} things are heaped up around {place}. One of them is this: {thing}.", burden.things,
                       {count, place, thing});
        case Burden::Speed:
            // Translators: {place} is such as (64, 96), and {thing} such as "ball at line 3, column 5".
            return trn("{n} thing is moving very fast. The fastest, now near {place}, is this: {thing}.",
                       "{n} things are moving very fast. The fastest, now near {place}, is this: {thing}.",
                       burden.things, {count, place, thing});
        case Burden::Number:
            // Translators: {thing} is such as "ball at line 3, column 5".
            return trn("{n} thing is spread over the level. The commonest kind starts with this: {thing}.",
                       "{n} things are spread over the level. The commonest kind starts with this: {thing}.",
                       burden.things, {count, thing});
        case Burden::Drawing: break;
    }
    return trn("Most of the time goes on drawing, with {n} thing in view.",
               "Most of the time goes on drawing, with {n} things in view.", burden.things, {count});
}

}  // namespace

Burden burden_of(const Level& level, const State& state) {
    const auto centre = [&](ThingId id) { return box_of(level, state, id).centre(); };
    const auto blame = [&](Burden::Cause cause, std::size_t things, ThingId example) {
        return Burden{cause, things, example, centre(example)};
    };
    const std::vector<ThingId> live = live_things(level, state, [](ThingId) { return true; });
    if (const std::optional<ThingId> mover = in_the_thickest_heap(level, state, live)) {
        const Box near = grown(placed({0, 0, 1, 1}, centre(*mover)), heap_reach);
        const auto is_near = [&](ThingId id) { return overlaps(near, box_of(level, state, id)); };
        return blame(Burden::Heap, live_things(level, state, is_near).size(), *mover);
    }
    const auto speed = [&](ThingId id) { return id < state.bodies.size() ? length(state.bodies[id].velocity) : 0; };
    const std::vector<ThingId> fast = live_things(level, state, [&](ThingId id) { return speed(id) >= very_fast; });
    if (fast.size() >= std::max(fewest_to_blame, live.size() / 100))
        return blame(Burden::Speed, fast.size(), std::ranges::max(fast, {}, speed));
    return blame(Burden::Number, live.size(), of_the_commonest_kind(level));
}

void SlowNotice::follow(const Clock& clock, const Level& level, const State& state, Box in_view) {
    if (!clock.was_just_judged()) return;
    const std::optional<Slowdown>& slowdown = clock.slowdown();
    if (!slowdown) return clear();
    percent_ = std::max(1, static_cast<int>(std::lround(100 * slowdown->share)));
    const auto is_seen = [&](ThingId id) { return overlaps(in_view, box_of(level, state, id)); };
    burden_ = slowdown->ticks_to_blame ? burden_of(level, state)
                                       : Burden{Burden::Drawing, live_things(level, state, is_seen).size()};
}

void SlowNotice::draw(Canvas& canvas, const Level& level, std::span<const Rect> chickens) const {
    if (!burden_) return;
    // Translators: the line below it gives the reason.
    const std::string how_slow = tr("The game has slowed to {percent}% of its speed.", {{"percent", percent_}});
    draw_notice(canvas, {.heading = how_slow, .text = burden_text(level, *burden_), .style = TextStyle::Note},
                chickens);
}

}  // namespace coop
