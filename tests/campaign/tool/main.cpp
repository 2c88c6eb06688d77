// Proves, times and measures campaign levels. `./run campaign` builds and runs it.
#include <fmt/format.h>

#include <regex>

#include "campaign/tool/audit.hpp"
#include "campaign/tool/jitter.hpp"
#include "campaign/tool/playback.hpp"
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
    const std::optional<std::vector<State>> states = Playback(level).states_of_win(keys);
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

void set_par(const fs::path& file, std::int32_t seconds) {
    const std::string text = read_file(file).bytes;
    const std::regex line("\npar = .*");
    if (!std::regex_search(text, line)) throw std::runtime_error("add a line `par = 1`, to be filled in");
    save(file, std::regex_replace(text, line, fmt::format("\npar = {}", seconds)));
}

/// Returns the gold time, in seconds.
std::int32_t measure(const fs::path& file) {
    const Loaded loaded = load_level(file);
    if (!loaded.diagnostics.empty()) throw std::runtime_error("\n" + report(loaded.diagnostics, false));
    const Level& level = loaded.level.value();

    std::optional<std::vector<Keys>> proof = stored_win(level, proof_of(file), true);
    if (!proof) save_keys(proof_of(file), proof.emplace(solved(level, true)));
    std::optional<std::vector<Keys>> ghost = stored_win(level, ghost_of(file), false);
    if (!ghost) save_keys(ghost_of(file), ghost.emplace(tightened(level, solved(level, false), tightening_budget)));
    const std::int32_t gold = gold_seconds(static_cast<std::int32_t>(ghost->size()));
    if (level.par != gold * ticks_per_second) set_par(file, gold);

    const auto seconds = [](const std::vector<Keys>& keys) {
        return static_cast<double>(keys.size()) / ticks_per_second;
    };
    fmt::print("{:<36} {:>5.1f}% {:>5} {:>6.1f} {:>6.1f} {:>7}\n", file.stem().string(),
               100 * share_hurt(level, *proof), gold, seconds(*ghost), seconds(*proof), movers_met(level, *proof));
    for (const ThingId id : missable_checkpoints(level))
        fmt::print("  line {}: this checkpoint can be missed\n", level.things[id].source.line);
    for (const ThingId id : sealed_off_enemies(level))
        fmt::print("  line {}: this enemy is sealed off\n", level.things[id].source.line);
    return gold;
}

}  // namespace
}  // namespace coop

int main(int count, char** arguments) {
    int status = 0, total = 0;
    fmt::print("{:<36} {:>6} {:>5} {:>6} {:>6} {:>7}\n", "level", "hurt", "gold", "ghost", "all", "movers");
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
        try {
            total += coop::measure(std::filesystem::absolute(file).lexically_normal());
        } catch (const std::exception& error) {
            fmt::print("{}: {}\n", file, error.what());
            status = 1;
        }
    }
    fmt::print("total gold: {} min {} s\n", total / 60, total % 60);
    return status;
}
