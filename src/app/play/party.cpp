#include "app/play/party.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "app/menus/players.hpp"
#include "game/goals.hpp"
#include "game/players.hpp"
#include "language/translate.hpp"
#include "render/liveries.hpp"
#include "run/reload.hpp"

namespace coop {

bool Party::is_theirs(const Input& input, std::size_t player) const {
    return seats.size() == 1 || app_.seats.player_of(input, app_.profile.settings) == player;
}

const Bindings& Party::bindings_for(const Input& input) const {
    const Settings& settings = app_.profile.settings;
    return input.is_key() && app_.seats.share_keyboard() ? settings.shared_keys : settings.bindings;
}

bool Party::steers_by_pointing(const Level& level) const {
    return app_.profile.settings.point_to_steer && level.mode == Mode::Fly;
}

Keys Party::pointed_keys(const Level& level, const Player& player) const {
    return steers_by_pointing(level) ? keys_towards(app_.lean(player.id), player.heading, level.tuning.turn)
                                     : key::none;
}

// Everyone hears of a release, since the device may have changed hands while it was down.
void Party::handle(const Input& input, const Level& level) {
    for (std::size_t player = 0; player < seats.size(); ++player) {
        controls_[player].ignores_stick = steers_by_pointing(level);
        if (!input.is_press() || is_theirs(input, player))
            controls_[player].handle(input, bindings_for(input), level.mode);
    }
}

Keys Party::take(const Timeline& run) {
    Keys all = key::none;
    for (const Player& player : run.now().players) {
        Keys own = controls_[player.id].take();
        if ((own & (key::left | key::right)) == 0) own |= pointed_keys(run.level(), player);
        all |= keys_for(player.id, own);
    }
    return all;
}

bool Party::has_keys(const Timeline& run) const {
    return std::ranges::any_of(run.now().players, [&](const Player& player) {
        return controls_[player.id].has_keys() || pointed_keys(run.level(), player) != key::none;
    });
}

void Party::forget_taps() {
    for (Controls& each : controls_) each.forget_taps();
}

void Party::release_all() {
    for (Controls& each : controls_) each.release_all();
}

void Party::resume(const Timeline& run) {
    release_all();
    for (const Input& press : app_.held.presses()) handle(press, run.level());
    for (const Player& player : run.now().players) controls_[player.id].resume(player.held, run.level().mode);
}

void Party::rumble_for(const Timeline& run) {
    for (const Event& event : run.scratch.events) {
        if (event.what == Happened::Hurt) app_.rumble(event.player, {0.9F, 250});
        if (event.what == Happened::Knocked) app_.rumble(event.player, {0.6F, 150});
        if (event.what == Happened::Bounced && event.player != nothing) app_.rumble(event.player, {0.3F, 70});
        const bool is_a_blow = event.what == Happened::Dazed || event.what == Happened::Beat;
        if (!is_a_blow || !is_boss(run.level().thing(event.thing))) continue;
        for (std::size_t player = 0; player < seats.size(); ++player)
            app_.rumble(player, {0.7F, event.what == Happened::Beat ? 600 : 160});
    }
}

std::string Party::whose_controls(bool has_begun) const {
    std::string lines;
    for (std::size_t player = 0; player < app_.seats.count() && seats.size() > 1; ++player) {
        const Sitter& sitter = app_.seats.all()[player];
        if (has_begun && !sitter.is_idle && !sitter.lost_pad) continue;
        lines +=
            (lines.empty() ? "" : "\n") +
            // Translators: such as "Player 2: Gamepad".
            tr("{player}: {controls}", {{"player", seat_name(sitter.seat)}, {"controls", controls_of(app_, player)}});
    }
    return lines;
}

State reseated(const Timeline& run, std::span<const std::size_t> before, std::span<const std::size_t> after,
               const Level& level) {
    // Those who stay are still in order, and newcomers follow them.
    State state = run.now();
    std::size_t staying = 0;
    for (const std::size_t seat : before) {
        if (staying < after.size() && after[staying] == seat) {
            ++staying;
        } else {
            state = with_player_last(std::move(state), static_cast<ThingId>(staying));
        }
    }
    if (staying == before.size() || staying == after.size()) return carried_over(run.level(), state, level);
    // If nobody stays, the first newcomer takes over a chicken.
    const Level between = with_players(level, std::max<std::size_t>(staying, 1));
    return carried_over(between, carried_over(run.level(), state, between), level);
}

}  // namespace coop
