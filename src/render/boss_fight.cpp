#include "render/boss_fight.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "render/camera.hpp"
#include "render/looks.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// In a level of more than one screen, a boss that is further off than this is not yet being fought.
constexpr Fixed fighting_distance = px(640);

constexpr int last_hit_freeze = 30;

bool is_a_lasting_boss(const Thing& thing) { return is_boss(thing) && has_health_bar(thing); }

}  // namespace

bool has_a_boss(const Level& level) {
    return std::ranges::any_of(std::span(level.things).first(level.movers_end), is_a_lasting_boss);
}

ThingId boss_at_hand(const Level& level, const State& state) {
    std::optional<std::tuple<bool, Fixed, ThingId>> best;
    const auto consider = [&](ThingId id) {
        if (!is_a_lasting_boss(level.thing(id))) return;
        const Vec at = box_of(level, state, id).centre();
        const Fixed distance = length(at - box_of(level, state, nearest_player(level, state, at).id).centre());
        const std::tuple rank(!is_needed(level, id), distance, id);
        if ((distance <= fighting_distance || is_one_screen(level.bounds)) && (!best || rank < *best)) best = rank;
    };
    for (const Kind kind : level.kinds_present) {
        if (has(kind, Prey)) each_live(level, state, kind, consider);
    }
    return best ? std::get<2>(*best) : nothing;
}

std::vector<std::int32_t> phase_starts(const Level& level, const Thing& enemy) {
    std::vector<std::int32_t> starts;
    for (const Attack& attack : level.attacks_of(enemy)) {
        for (const std::int32_t hits : {attack.from_hit, attack.until_hit}) {
            if (hits > 0 && hits < enemy.hits) starts.push_back(hits);
        }
    }
    std::ranges::sort(starts);
    starts.erase(std::ranges::unique(starts).begin(), starts.end());
    return starts;
}

void draw_boss_bar(Canvas& canvas, Rect bar, const Level& level, const State& state, ThingId boss, float opacity) {
    const Thing& enemy = level.thing(boss);
    const std::int32_t left = hits_left(level, state, boss);
    const float step = bar.w / static_cast<float>(enemy.hits);
    const auto x_of = [&](std::int32_t hits) { return bar.x + step * static_cast<float>(hits); };
    // The piece that was just knocked off drains away during the daze.
    const float draining = step * static_cast<float>(state_of(state, boss).timer) / daze_ticks;
    canvas.fill(bar, ink::soft.faded(opacity));
    if (draining > 0) canvas.fill({x_of(left), bar.y, draining, bar.h}, ink::cream.faded(opacity));
    canvas.fill({bar.x, bar.y, x_of(left) - bar.x, bar.h}, rgb(0xff5a48).faded(opacity));
    for (std::int32_t n = 1; n < enemy.hits && step >= 4; ++n)
        canvas.fill({x_of(n) - 0.5F, bar.y, 1, bar.h}, ink::outline.faded(opacity));
    for (const std::int32_t hits : phase_starts(level, enemy)) {
        const float x = x_of(enemy.hits - hits), size = bar.h;
        const bool reached = enemy.hits - left >= hits;
        canvas.fill({x - 1, bar.y - size, 2, bar.h + size}, ink::cream.faded(opacity));
        canvas.fill({x + 1, bar.y - size, size, size * 0.7F}, (reached ? ink::gold : ink::mist).faded(opacity));
    }
}

int freeze_after(const Level& level, std::span<const Event> events) {
    const auto is_last_hit = [&](const Event& event) {
        return event.what == Happened::Beat && is_a_lasting_boss(level.thing(event.thing)) &&
               is_needed(level, event.thing);
    };
    return std::ranges::any_of(events, is_last_hit) ? last_hit_freeze : 0;
}

}  // namespace coop
