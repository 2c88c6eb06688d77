#include "cli/state_line.hpp"

#include <fmt/format.h>
#include "game/goals.hpp"

namespace coop {
namespace {

/// Written here rather than by a JSON library, which would print 4 as 4.0. Every Fixed has an exact decimal form short
/// enough for a double to keep, and that is what {} prints.
std::string six_fields(const Level& level, const State& state, ThingId id) {
    const Box box = box_of(level, state, id);
    const Vec velocity = velocity_of(level, state, id);
    return fmt::format(R"("x": {}, "y": {}, "w": {}, "h": {}, "vx": {}, "vy": {})", to_pixels(box.x), to_pixels(box.y),
                       to_pixels(box.w), to_pixels(box.h), to_pixels(velocity.x), to_pixels(velocity.y));
}

std::string things_list(const Level& level, const State& state) {
    std::vector<ThingId> ids;
    for (ThingId id = first_chicken + 1; id < level.things.size(); ++id) {
        if (is_live(state, id)) ids.push_back(id);
    }
    std::ranges::stable_sort(ids, {}, [&](ThingId id) { return level.things[id].source; });
    for (std::size_t egg = 0; egg < state.eggs.size(); ++egg)
        ids.push_back(static_cast<ThingId>(level.things.size() + egg));

    std::string list;
    for (const ThingId id : ids) {
        list += fmt::format(R"({}{{"type": "{}", {}}})", list.empty() ? "" : ", ", row_of(level.kind_of(id)).name,
                            six_fields(level, state, id));
    }
    return list;
}

}  // namespace

std::string state_line(const Level& level, const State& state, std::uint64_t checks, bool with_things) {
    std::string line = fmt::format(R"({{"tick": {}, "status": "{}", "score": {}, "lives": {}, "chicks": {}, )",
                                   state.tick, status_names[static_cast<std::size_t>(state.status)], state.score,
                                   state.lives, chicks_rescued(level, state));
    line += fmt::format(R"("entities": {}, "checks": {}, "hash": "{:016x}", "chicken": {{{}}})",
                        count_live(level, state), checks, hash(state), six_fields(level, state, first_chicken));
    if (with_things) line += fmt::format(R"(, "things": [{}])", things_list(level, state));
    line += "}\n";
    return line;
}

}  // namespace coop
