#include "app/sharing/merge.hpp"

#include <tuple>

#include "app/run_recorder.hpp"
#include "files/rush_bests.hpp"

namespace coop {
namespace {

void take_in(Progress& mine, const Progress& theirs, const Progress& /*base*/) {
    for (const auto& [id, record] : theirs) {
        // A record on another version of a level goes beside this one's.
        const std::string key = key_of_version(mine, id, record.level);
        mine[key] = improved(find_record(mine, key), record);
    }
}

void take_in(RushBests& mine, const RushBests& theirs, const RushBests& /*base*/) {
    for (const RushScore& run : theirs) add_run(mine, run);
}

void take_in(Settings& mine, const Settings& theirs, const Settings& base) { mine = with_changes(theirs, base, mine); }

template <class Saved>
std::optional<std::string> merged_saves(std::string_view base_text, std::string_view my_text,
                                        std::string_view their_text) {
    Saved base, mine, theirs;
    if (parse_saved(base_text, base) != Reading::Good) base = {};
    if (parse_saved(my_text, mine) != Reading::Good || parse_saved(their_text, theirs) != Reading::Good)
        return std::nullopt;
    take_in(mine, theirs, base);
    return format_saved(mine);
}

/// Greater is better: unaided, and then the quicker win or, with no win, the higher score.
std::tuple<bool, bool, std::int64_t> merit_of(const Replay& run) {
    const State last = verify_replay(run).last;
    const bool won = last.status == Status::Won;
    return {!is_assisted(run), won, won ? -std::int64_t{clock_ticks_of(run.keys)} : std::int64_t{last.score}};
}

std::optional<std::string> better_run(std::string_view my_text, std::string_view their_text) {
    const std::optional<Replay> mine = parse_replay(my_text).replay, theirs = parse_replay(their_text).replay;
    if (!mine || !theirs || fingerprint(mine->level) != fingerprint(theirs->level)) return std::nullopt;
    return std::string(merit_of(*theirs) > merit_of(*mine) ? their_text : my_text);
}

}  // namespace

std::optional<std::string> merged_file(std::string_view name, std::string_view base, std::string_view mine,
                                       std::string_view theirs) {
    if (mine == theirs) return std::string(mine);
    if (name == "progress.json") return merged_saves<Progress>(base, mine, theirs);
    if (name == "rush.json") return merged_saves<RushBests>(base, mine, theirs);
    if (name == "settings.json") return merged_saves<Settings>(base, mine, theirs);
    return name.starts_with("best/") ? better_run(mine, theirs) : std::nullopt;
}

}  // namespace coop
