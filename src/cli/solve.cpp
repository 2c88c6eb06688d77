#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/pictures.hpp"
#include "game/players.hpp"
#include "platform/disk.hpp"
#include "render/palette.hpp"
#include "render/routes.hpp"
#include "render/scenery.hpp"
#include "saves/key_script.hpp"
#include "saves/pack/pack.hpp"
#include "saves/pack/proof.hpp"
#include "solver/reasons.hpp"
#include "solver/solver.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

/// Solves until Ctrl+C, showing progress if there is a terminal to show it on.
Solution solve_in_view(const Level& level, const LevelProof& proof, const SolveCommandOptions& command) {
    const bool on_terminal = errors_go_to_a_terminal();
    std::stop_source stopper;
    SolveOptions options{.cancel = stopper.get_token(), .all = command.all, .try_first = proof.keys};
    if (command.budget > 0) options.budget = static_cast<std::uint64_t>(command.budget);
    if (command.megabytes > 0) options.memory = static_cast<std::size_t>(command.megabytes) << 20;
    options.progress = [&](const SolveProgress& progress) {
        if (interrupted()) stopper.request_stop();
        if (!on_terminal) return;
        fmt::print(stderr, "\r\x1b[Ksolving: {} of {} coins, {} steps", level.coins_needed - progress.coins_left,
                   level.coins_needed, with_commas(progress.steps));
    };
    catch_interrupts();
    Solution solution = solve(level, options);
    if (on_terminal) fmt::print(stderr, "\r\x1b[K");
    if (!solution.needed_no_search && !interrupted()) print_diagnostics(check_proof(level, proof));
    return solution;
}

/// Of each kind. The rest are counted.
constexpr std::size_t most_listed = 10;

/// `bytes` are the level's file, to quote from.
void report_missed(const std::string& path, std::string_view bytes, const Level& level, std::span<const Missed> all) {
    std::vector<Diagnostic> diagnostics;
    std::array<std::size_t, kind_count> counts{};
    for (const auto [id, proved] : all) {
        const Thing& thing = level.things[id];
        if (++counts[static_cast<std::size_t>(thing.kind)] > most_listed) continue;
        const char* done = has(thing.kind, Prey) ? "beaten" : thing.kind == Kind::Gate ? "passed" : "reached";
        const std::string what =
            proved ? fmt::format("cannot be {} (proved)", done) : fmt::format("was not {} (the solver gave up)", done);
        diagnostics.push_back({.severity = proved ? Severity::Error : Severity::Warning,
                               .source = thing.source,
                               .message = fmt::format("this {} {}", row_of(thing.kind).name, what),
                               .file = path});
    }
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::source);
    quote_lines(diagnostics, decode(bytes).text);
    print_diagnostics(diagnostics);
    for (const KindRow& row : kinds) {
        const std::size_t count = counts[static_cast<std::size_t>(row.kind)];
        if (count > most_listed)
            print_remark(path,
                         fmt::format("and {} more of the type \"{}\"", with_commas(count - most_listed), row.name));
    }
}

int save_findings(const std::string& file, const Level& level, const Solution& solution) {
    return save_whole_picture(file, level.bounds, [&](Canvas& canvas, const View& view) {
        draw_start(canvas, view, level);
        canvas.fill(canvas.area, ink::night.faded(0.25F));
        for (const Box place : solution.reached) canvas.fill(view.place(place), ink::white.faded(0.25F));
        draw_route(canvas, view, level, solution.route, ink::gold);
        for (const Missed missed : solution.missed) draw_missed(canvas, view.place(level.things[missed.id].box));
    });
}

double seconds_of_play(const Solution& solution) {
    return static_cast<double>(solution.route.size() - 1) / ticks_per_second;
}

int report_verdict(const SolveCommandOptions& options, const Level& level, const Solution& solution) {
    if (solution.verdict == Verdict::Won) {
        for (std::size_t player = 0; player < level.least_players; ++player)
            print(format_key_script(solution.keys, player) + "\n");
        const int status = finish_printing();
        const std::string how =
            solution.needed_no_search ? "by its proof" : fmt::format("found in {} steps", with_commas(solution.steps));
        print_remark(options.level, fmt::format("won in {:.2f} s of play, {}", seconds_of_play(solution), how));
        return status;
    }
    // A pipe cannot be read twice, so its lines go unquoted.
    std::error_code absent;
    const bool quotable = std::filesystem::is_regular_file(options.level, absent);
    report_missed(options.level, quotable ? read_file(options.level).bytes : "", level, solution.missed);
    if (solution.verdict == Verdict::Impossible) {
        const char* lead = solution.missed.empty() ? "" : "proved impossible: ";
        print_error(options.level, lead + solution.reason);
        return exit_failure;
    }
    print_remark(options.level, fmt::format("gave up after {} steps: {}. The level may still be winnable{}.",
                                            with_commas(solution.steps), solution.reason,
                                            solution.reason == no_win::costs_a_life ? " unhurt" : ""));
    return exit_gave_up;
}

struct LevelVerdict {
    int status;
    std::string words;
};

LevelVerdict solve_in_pack(const Pack& pack, const std::string& name, const SolveCommandOptions& options) {
    if (interrupted()) return {exit_gave_up, "not tried"};
    const Loaded loaded = load_from_pack(pack, name);
    print_diagnostics(loaded.diagnostics);
    if (!loaded.ok()) return {exit_failure, "has errors"};
    const Solution solution = solve_in_view(*loaded.level, proof_in_pack(pack, name), options);
    if (solution.verdict == Verdict::Won)
        return {exit_success, fmt::format("won in {:.2f} s", seconds_of_play(solution))};
    report_missed((pack.path / name).string(), read_from_pack(pack, name).bytes, *loaded.level, solution.missed);
    if (solution.verdict == Verdict::Impossible) return {exit_failure, "impossible: " + solution.reason};
    return {exit_gave_up, "gave up: " + solution.reason};
}

int solve_pack(const SolveCommandOptions& options) {
    if (!options.replay.empty() || !options.picture.empty()) {
        print_error("coincoop", "-o and --picture need one level, not a folder or a pack");
        return exit_usage;
    }
    const Pack pack = open_pack(options.level);
    print_diagnostics(pack.diagnostics);
    int status = pack.ok() ? exit_success : exit_failure;
    for (const std::string& name : pack.levels) {
        const LevelVerdict verdict = solve_in_pack(pack, name, options);
        if (status != exit_failure && verdict.status != exit_success) status = verdict.status;
        print(printable(fmt::format("{}: {}", (pack.path / name).string(), verdict.words)) + "\n");
        if (finish_printing() != exit_success) return exit_failure;
    }
    return status;
}

}  // namespace

int solve_level(const SolveCommandOptions& options) {
    if (is_pack(options.level)) return solve_pack(options);
    const Loaded loaded = load_and_report(options.level);
    OutputGuard guard;
    guard.add_level(options.level, loaded);
    // An output that is named as /dev/stdout is meant to follow what is printed.
    if (!named_descriptor(options.replay) && !named_descriptor(options.picture)) guard.add_standard_output();
    if (!guard.claim(options.replay, OutputKind::Replay) || !guard.claim(options.picture, OutputKind::Picture))
        return exit_usage;
    if (!loaded.ok()) return exit_failure;
    const Level& level = *loaded.level;
    const Solution solution = solve_in_view(level, proof_beside(options.level), options);
    const int status = report_verdict(options, level, solution);
    bool saved = options.picture.empty() || save_findings(options.picture, level, solution) == exit_success;
    if (!options.replay.empty() && solution.verdict == Verdict::Won)
        saved &= save_replay(options.replay, with_players(level, level.least_players), solution.keys);
    return saved ? status : exit_failure;
}

}  // namespace coop
