#include "campaign/tool/audit.hpp"

#include "campaign/tool/playback.hpp"
#include "collision/free_space.hpp"
#include "game/reach.hpp"
#include "render/camera.hpp"

namespace coop {
namespace {

constexpr Rect desktop{0, 0, 1280, 720};

bool reaches_all_it_needs(const Level& level) {
    const Reach reach = flood(level).value();
    const auto touched = [&](ThingId id) { return reach.touched[id]; };
    const auto all = [&](Kind kind) { return std::ranges::all_of(level.ids(kind), touched); };
    if (level.count(Kind::Exit) > 0 && std::ranges::none_of(level.ids(Kind::Exit), touched)) return false;
    if (level.goal == Goal::Beat) return all(Kind::Fox) && all(Kind::Hawk);
    return level.goal != Goal::Coins || all(Kind::Coin);
}

}  // namespace

std::vector<ThingId> missable_checkpoints(const Level& level) {
    std::vector<ThingId> missable;
    for (const ThingId id : level.ids(Kind::Checkpoint)) {
        Level barred = level;
        barred.things[id] = {.kind = Kind::Wall, .box = level.things[id].box};
        // The flood takes any gate for open, so a switch that the checkpoint guards is looked for here.
        prepare(barred);
        const Reach reach = flood(barred).value();
        std::uint32_t colours = 0;
        for (const ThingId each : barred.ids(Kind::Switch)) {
            if (reach.touched[each] || level.mode == Mode::Fly) colours |= 1U << barred.things[each].colour;
        }
        for (Thing& gate : barred.things) {
            if (gate.kind == Kind::Gate && gate.open == 0 && gate.score == 0 && !has_colour_of(colours, gate))
                gate.kind = Kind::Wall;
        }
        prepare(barred);
        if (reaches_all_it_needs(barred)) missable.push_back(id);
    }
    return missable;
}

std::vector<ThingId> sealed_off_enemies(const Level& level) {
    const std::vector<Box> rooms = flood(level).value().rooms;
    const Grid room_grid(rooms);
    std::vector<ThingId> unmet;
    for (ThingId id = 0; id < level.movers_end; ++id) {
        if (has(level.kind_of(id), Enemy)) unmet.push_back(id);
    }
    Rehearsal playback(level);
    State state = start(level);
    const auto can_be_met = [&](ThingId id) {
        const Thing& enemy = level.things[id];
        const bool comes_out = enemy.kind == Kind::Hawk || enemy.attacks != 0;
        const Box threat = grown(box_of(level, state, id), comes_out ? enemy.range / 2 : 0);
        return room_grid.any_in(forbidden_by(threat, level.start.size()));
    };
    for (int n = 0; n < 60 * ticks_per_second && !unmet.empty(); ++n) {
        std::erase_if(unmet, can_be_met);
        playback.survives(state, key::none);
    }
    return unmet;
}

InView moving_in_view(const Level& level, std::span<const Keys> keys) {
    Rehearsal playback(level);
    State state = start(level);
    Camera camera(level, state);
    std::vector<int> counts;
    for (const Keys each : keys) {
        const State before = state;
        playback.survives(state, each);
        camera.follow(level, state);
        const Box seen = camera.view(1, desktop).covering(desktop);
        int moving = 0;
        for (const Kind kind : level.kinds_present) {
            each_live(level, state, kind, [&](ThingId id) {
                const Box box = box_of(level, state, id);
                moving += is_live(before, id) && box != box_of(level, before, id) && overlaps(box, seen) ? 1 : 0;
            });
        }
        counts.push_back(moving);
    }
    std::ranges::sort(counts);
    return {counts[counts.size() / 2], counts.back()};
}

}  // namespace coop
