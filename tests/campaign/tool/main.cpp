// Proves, times and measures campaign levels. `./run campaign` builds and runs it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

#include "campaign/tool/audit.hpp"
#include "campaign/tool/blind.hpp"
#include "campaign/tool/high_score.hpp"
#include "campaign/tool/jitter.hpp"
#include "campaign/tool/playback.hpp"
#include "campaign/tool/skills.hpp"
#include "campaign/tool/stored_runs.hpp"
#include "campaign/tool/tighten.hpp"
#include "game/goals.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "saves/key_script.hpp"
#include "solver/solver.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t tightening_budget = 500'000;

void save(const fs::path& file, const std::string& text) {
    create_directories(file.parent_path());
    if (const std::string error = write_file(file, text); !error.empty()) throw std::runtime_error(error);
}

void save_keys(const fs::path& file, std::span<const Keys> keys) {
    save(file, format_key_script(runs_of(keys)) + "\n");
}

/// The keys in `file`, if they win unhurt, and with every coin and chick when `all` is set.
std::optional<std::vector<Keys>> stored_win(const Level& level, const fs::path& file, bool all) {
    std::vector<Keys> keys = keys_by_tick(parse_key_script(read_file(file).bytes, file).runs);
    const std::optional<std::vector<State>> states = Rehearsal(level).states_of_win(keys);
    if (!states) return std::nullopt;
    const State& end = states->back();
    if (all && (end.coins_left > 0 || chicks_rescued(level, end) < level.count(Kind::Chick))) return std::nullopt;
    keys.resize(states->size() - 1);
    return keys;
}

std::vector<Keys> solved(const Level& level, bool all) {
    const Solution solution = solve(level, {.all = all});
    if (solution.verdict != Verdict::Won) throw std::runtime_error(all ? "`solve --all` fails" : "`solve` fails");
    return keys_by_tick(solution.keys);
}

void set_key(const fs::path& file, const std::string& key, const std::string& value) {
    const std::string text = read_file(file).bytes;
    const std::regex line("\n" + key + " = .*");
    if (!std::regex_search(text, line)) throw std::runtime_error("add a line `" + key + " = ...`, to be filled in");
    save(file, std::regex_replace(text, line, fmt::format("\n{} = {}", key, value)));
}

/// Stores a ghost if there is none that wins, and sets the gold time by it. Returns the ghost.
std::vector<Keys> time_race(const fs::path& file, Level& level) {
    std::optional<std::vector<Keys>> ghost = stored_win(level, ghost_of(file), false);
    if (!ghost) save_keys(ghost_of(file), ghost.emplace(tightened(level, solved(level, false), tightening_budget)));
    const std::int32_t gold = gold_seconds(static_cast<std::int32_t>(ghost->size()));
    if (level.par != gold * ticks_per_second) set_key(file, "par", std::to_string(gold));
    level.par = gold * ticks_per_second;
    return *ghost;
}

std::int64_t score_of(const Level& level, std::span<const Keys> keys) {
    return Rehearsal(level).states_of_win(keys).value().back().score;
}

/// The same for a jackpot's medals. Any keys win one, so its ghost is stale once it no longer sets those medals.
std::vector<Keys> score_jackpot(const fs::path& file, Level& level) {
    std::optional<std::vector<Keys>> ghost = stored_win(level, ghost_of(file), false);
    if (ghost && medal_scores(score_of(level, *ghost)) == level.medals) return *ghost;
    const std::vector<Keys> fresh = high_scoring_run(level);
    if (!ghost || score_of(level, fresh) > score_of(level, *ghost)) save_keys(ghost_of(file), ghost.emplace(fresh));
    level.medals = medal_scores(score_of(level, *ghost));
    set_key(file, "medals", fmt::format("{}", level.medals));
    return *ghost;
}

/// Names each skill that the level claims to need and does not.
std::string verdict_on_skills(const Level& level, std::string_view text, std::vector<std::string>& faults) {
    const std::vector<std::string_view> needed = skills_needed(level, text);
    for (const std::string_view& skill : needed) {
        if (is_won_without(level, {&skill, 1})) faults.push_back(fmt::format("it can be won without its {}", skill));
    }
    if (!needed.empty()) return fmt::format("about {}", fmt::join(needed, ", "));
    if (skills_of(level).empty() || level.goal == Goal::Jackpot) return "";
    return is_won_without(level, skills_of(level)) ? "not needed" : "needed";
}

constexpr std::string_view table_row = "{:<28} {:>5} {:>6} {:>6} {:>6} {:>6} {:>6} {:>5}  {}\n";

/// Prints the level's row, and returns whether it is free of faults.
bool measure(const fs::path& file) {
    Loaded loaded = load_level(file);
    if (!loaded.diagnostics.empty()) throw std::runtime_error("\n" + report(loaded.diagnostics, false));
    Level& level = loaded.level.value();
    const bool is_jackpot = level.goal == Goal::Jackpot;

    std::optional<std::vector<Keys>> proof = stored_win(level, proof_of(file), true);
    if (!proof) save_keys(proof_of(file), proof.emplace(solved(level, true)));
    const std::vector<Keys> ghost = is_jackpot ? score_jackpot(file, level) : time_race(file, level);
    const std::optional<BlindRun> blind = best_blind_run(level);
    const InView in_view = moving_in_view(level, is_jackpot ? ghost : *proof);

    std::vector<std::string> faults;
    if (blind && earns_gold(level, *blind))
        faults.push_back(fmt::format("gold falls to \"{}\" over and over", format_key_script(blind->rhythm)));
    for (const ThingId id : missable_checkpoints(level))
        faults.push_back(fmt::format("line {}: this checkpoint can be missed", level.things[id].source.line));
    for (const ThingId id : sealed_off_enemies(level))
        faults.push_back(fmt::format("line {}: this enemy is sealed off", level.things[id].source.line));
    const std::string skill = verdict_on_skills(level, read_file(file).bytes, faults);

    const auto result = [&](std::int64_t ticks, std::int64_t score) {
        return is_jackpot ? std::to_string(score)
                          : fmt::format("{:.1f}s", static_cast<double>(ticks) / ticks_per_second);
    };
    fmt::print(table_row, file.stem().string(), fmt::format("{:.0f}%", 100 * share_hurt(level, *proof)),
               result(level.par, level.medals.back()), result(std::ssize(ghost), score_of(level, ghost)),
               blind ? result(blind->ticks, blind->score) : "-", in_view.median, in_view.most,
               std::max(score_of(level, *proof), score_of(level, ghost)), skill);
    for (const std::string& fault : faults) fmt::print("  {}\n", fault);
    return faults.empty();
}

}  // namespace
}  // namespace coop

int main(int count, char** arguments) {
    int status = 0;
    fmt::print(coop::table_row, "level", "hurt", "gold", "ghost", "blind", "moving", "most", "haul", "skill");
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
        try {
            if (!coop::measure(std::filesystem::absolute(file).lexically_normal())) status = 1;
        } catch (const std::exception& error) {
            fmt::print("{}: {}\n", file, error.what());
            status = 1;
        }
    }
    return status;
}
