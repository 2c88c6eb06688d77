// The commands that run with no window and print states: simulate and verify.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "game/goals.hpp"
#include "game/players.hpp"
#include "lab/mistakes/compared_run.hpp"
#include "platform/disk.hpp"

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
    for (ThingId id = level.end(Kind::Chicken); id < level.things.size(); ++id) {
        if (is_live(state, id)) ids.push_back(id);
    }
    std::ranges::stable_sort(ids, {}, [&](ThingId id) { return level.things[id].source; });
    for (const Emitted& each : state.emitted) {
        if (!each.gone) ids.push_back(each.id);
    }
    for (std::size_t egg = 0; egg < state.eggs.size(); ++egg)
        ids.push_back(static_cast<ThingId>(level.things.size() + egg));

    std::string list;
    for (const ThingId id : ids) {
        list += fmt::format(R"({}{{"type": "{}", {}}})", list.empty() ? "" : ", ", row_of(level.kind_of(id)).name,
                            six_fields(level, state, id));
    }
    return list;
}

std::string chickens_list(const Level& level, const State& state) {
    std::string list;
    for (const Player& player : state.players) {
        list += fmt::format(R"({}{{{}, "score": {}, "deaths": {}}})", list.empty() ? "" : ", ",
                            six_fields(level, state, player.id), player.score, player.deaths);
    }
    return list;
}

/// One line of JSON. `checks` is the last tick's count of box tests. Things go in the file's order, then what was
/// emitted, and eggs last.
std::string state_line(const Level& level, const State& state, std::uint64_t checks, bool with_things) {
    std::string line =
        fmt::format(R"({{"tick": {}, "status": "{}", "score": {}, "lives": {}, "chicks": {}, "deaths": {}, )",
                    state.tick, status_names[static_cast<std::size_t>(state.status)], state.score, state.lives,
                    chicks_rescued(level, state), count_deaths(state));
    line += fmt::format(R"("entities": {}, "checks": {}, "hash": "{:016x}", "chicken": {{{}}})",
                        count_live(level, state), checks, hash(state), six_fields(level, state, first_chicken));
    if (state.players.size() > 1) line += fmt::format(R"(, "chickens": [{}])", chickens_list(level, state));
    if (with_things) line += fmt::format(R"(, "things": [{}])", things_list(level, state));
    line += "}\n";
    return line;
}

}  // namespace

int simulate(const SimulateOptions& options) {
    const KeysOption script = read_keys_option(options.keys, options.mistake);
    if (script.status != exit_success) return script.status;
    Loaded loaded = load_and_report(options.level);
    OutputGuard guard;
    guard.add_level(options.level, loaded);
    for (const std::string& file : script.files) guard.add_input(file);
    if (!named_descriptor(options.record)) guard.add_standard_output();
    if (!guard.claim(options.record, OutputKind::Replay)) return exit_usage;
    if (!loaded.ok()) return exit_failure;
    const Level level = with_players(std::move(*loaded.level), script.players);

    State state = start(level);
    std::vector<KeyRun> played;
    const RunRules rules = rules_with(options.mistake);
    Scratch scratch;
    scratch.broadphase = options.naive ? Broadphase::AllPairs : Broadphase::Grid;
    const auto print_state = [&] { return print(state_line(level, state, scratch.checks, options.things)); };

    catch_interrupts();
    bool printed = false;
    for (const KeyRun run : script.runs) {
        for (std::int32_t n = 0; n < run.ticks && state.status == Status::Playing && !interrupted(); ++n) {
            rules.step(level, state, run.keys, scratch);
            append(played, {run.keys, 1});
            printed = options.every > 0 && state.tick % options.every == 0;
            if (printed && !print_state()) return finish_printing();
        }
    }
    if (interrupted())
        print_diagnostics(std::array{Diagnostic{Severity::Note, {}, "interrupted before the script's end"}});
    if (!printed) print_state();
    int status = finish_printing();
    if (!options.record.empty() && !save_replay(options.record, level, played, rules_with(options.mistake)))
        status = exit_failure;
    if (!state.overloaded) return status;
    print_error(options.level,
                fmt::format("at tick {}, {}; spread them out, or keep them from meeting", state.tick, heap_message));
    return exit_failure;
}

int verify(const ReplayOptions& options) {
    const std::optional<Replay> loaded = load_replay_or_report(options.file);
    if (!loaded) return exit_failure;
    const Verified result = verify_by_its_rules(*loaded);
    if (loaded->mistake != Mistake::None) {
        const std::string note = fmt::format("this run was played with the mistake '{}'", name_of(loaded->mistake));
        print_diagnostics(std::array{Diagnostic{Severity::Note, {}, note}});
    }
    print(state_line(loaded->level, result.last, result.checks, false));
    const int status = finish_printing();
    if (!result.divergence) return status;
    print_error(options.file,
                fmt::format("the run differs from the recording: they agree at tick {} but not at tick {}. The file is "
                            "whole and still plays, so a rule has changed since it was made",
                            result.divergence->agreed, result.divergence->differs));
    return exit_failure;
}

}  // namespace coop
