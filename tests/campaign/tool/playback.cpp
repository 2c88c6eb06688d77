#include "campaign/tool/playback.hpp"

namespace coop {

std::vector<Keys> keys_by_tick(std::span<const KeyRun> runs) {
    std::vector<Keys> keys;
    for (const KeyRun run : runs) keys.insert(keys.end(), static_cast<std::size_t>(run.ticks), run.keys);
    return keys;
}

std::vector<KeyRun> runs_of(std::span<const Keys> keys) {
    std::vector<KeyRun> runs;
    for (const Keys each : keys) {
        if (runs.empty() || runs.back().keys != each) runs.push_back({each, 0});
        ++runs.back().ticks;
    }
    return runs;
}

bool Rehearsal::survives(State& state, Keys keys) {
    step(level, state, keys, scratch_);
    return state.status != Status::Lost && std::ranges::count(scratch_.events, Happened::Hurt, &Event::what) == 0;
}

std::optional<std::vector<State>> Rehearsal::states_of_win(std::span<const Keys> keys) {
    std::vector<State> states{start(level)};
    for (const Keys each : keys) {
        State next = states.back();
        if (!survives(next, each)) break;
        states.push_back(std::move(next));
        if (states.back().status == Status::Won) return states;
    }
    return std::nullopt;
}

}  // namespace coop
