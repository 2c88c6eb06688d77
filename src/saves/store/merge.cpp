#include "saves/store/merge.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "game/hasher.hpp"
#include "saves/json_fields.hpp"
#include "saves/key_script.hpp"
#include "saves/store/saves.hpp"

namespace coop {
namespace {

/// What tells an entry of a list from the others: a level's record, a split or a run of the coin rush.
std::string identity_of(const Json& entry) {
    std::string identity;
    for (const char* name :
         {"fingerprint", "checkpoint", "ticks", "score", "seed", "date", "daily", "assisted", "id"}) {
        if (entry.contains(name) && entry[name].is_primitive()) identity += dumped(entry[name]) + ' ';
    }
    const std::string level = entry.contains("level") ? dumped(entry["level"]) : "";
    return identity + level.substr(0, std::min(level.rfind('@'), level.size() - 1));
}

/// Copies the fields that `into` lacks, at every depth.
void keep_unknown(Json& into, const Json& from) {
    if (into.is_object() && from.is_object()) {
        for (const auto& field : from.items()) {
            // These are known, and are left out where they do not apply.
            const std::string& key = field.key();
            const bool is_setting = key == "language" || key == "hat" || key == "shared_keys";
            const bool left_out = key == "splits" || key == "level_bytes" || (is_setting && into.contains("bindings"));
            if (into.contains(field.key())) {
                keep_unknown(into[field.key()], field.value());
            } else if (!left_out) {
                into[field.key()] = field.value();
            }
        }
    } else if (into.is_array() && from.is_array()) {
        std::map<std::string, Json*> entries;
        for (Json& entry : into) entries[identity_of(entry)] = &entry;
        for (const Json& entry : from) {
            if (const auto same = entries.find(identity_of(entry)); same != entries.end())
                keep_unknown(*same->second, entry);
        }
    }
}

template <class Saved>
Saved read_or_default(std::string_view text) {
    Saved saved;
    parse_saved(text, saved);
    return saved;
}

/// Where both have one unknown field, `first` holds.
std::string with_unknown_fields(const std::string& known, std::string_view first, std::string_view second) {
    Json json = parse_json(known);
    for (const std::string_view side : {first, second}) keep_unknown(json, parse_json(side));
    return dumped(json, 2) + '\n';
}

template <class Saved>
std::string merged_records(std::string_view a, std::string_view b) {
    // Ties go to the first, so the order is settled here. The longer is nearly always the one with more history.
    if (std::pair(a.size(), a) < std::pair(b.size(), b)) std::swap(a, b);
    return with_unknown_fields(format_saved(joined(read_or_default<Saved>(a), read_or_default<Saved>(b))), a, b);
}

std::string merged_settings(std::string_view base, std::string_view mine, std::string_view theirs) {
    const std::string known = format_saved(with_changes(
        read_or_default<Settings>(theirs), read_or_default<Settings>(base), read_or_default<Settings>(mine)));
    // This release changes no field that it does not know, so a change since `base` is theirs.
    return base.empty() ? with_unknown_fields(known, mine, theirs) : with_unknown_fields(known, theirs, mine);
}

struct RunScore {
    std::int64_t points;
    bool is_final;
};

/// A run that does not state its score is played, but only for as long as a window can wait.
RunScore score_of(const Replay& run) {
    constexpr std::uint64_t most_work = 4'000'000;
    if (run.score) return {*run.score, true};
    Playback playback(run);
    const bool ended = playback.play(most_work);
    return {playback.result().last.score, ended};
}

struct Verdict {
    bool first_wins, is_sure;
};

Verdict compared(const Replay& run, const Replay& other) {
    if (is_assisted(run) != is_assisted(other)) return {is_assisted(other), true};
    // Only whole wins are kept as best runs, so the keys give the time and a large level need not be played through.
    if (!is_played_for_score(run.level)) return {clock_ticks_of(run.keys) < clock_ticks_of(other.keys), true};
    const RunScore mine = score_of(run), theirs = score_of(other);
    const bool wins = mine.points > theirs.points;
    return {wins, (wins ? theirs : mine).is_final};  // A score only grows.
}

std::optional<std::string> better_run(std::string_view name, std::string_view my_text, std::string_view their_text) {
    const std::optional<Replay> mine = parse_replay(my_text).replay, theirs = parse_replay(their_text).replay;
    if (!mine || !theirs) return std::nullopt;
    const auto belongs = [&](const Replay& run) { return name == rush_run_file(arena_fingerprint(run.level)); };
    if (bests_fingerprint(mine->level) != bests_fingerprint(theirs->level) && !(belongs(*mine) && belongs(*theirs)))
        return std::nullopt;
    const Verdict verdict = compared(*mine, *theirs);
    if (!verdict.is_sure) return std::nullopt;
    return std::string(verdict.first_wins ? my_text : their_text);
}

template <class Saved>
Reading reading_as(std::string_view text) {
    Saved unused;
    return parse_saved(text, unused);
}

bool is_best_run(std::string_view name) { return name.starts_with("best/") && name.ends_with(".replay"); }

}  // namespace

std::string party_id(const std::string& level_id, std::size_t players) {
    return level_id + '+' + std::to_string(players);
}

std::uint64_t party_fingerprint(std::uint64_t level, std::size_t players) {
    Hasher hasher;
    hasher.add(level, players);
    return hasher.sum();
}

std::uint64_t bests_fingerprint(const Level& level) {
    const std::uint64_t own = fingerprint(level);
    return has_extra_players(level) ? party_fingerprint(own, level.count(Kind::Chicken)) : own;
}

std::string run_file(std::uint64_t level) { return "best/" + hex(level) + ".replay"; }
std::string rush_run_file(std::uint64_t arena) { return "best/rush-" + hex(arena) + ".replay"; }

std::uint64_t arena_fingerprint(Level level) {
    level.seed = 0;
    return fingerprint(level);
}

bool is_mergeable(std::string_view name) {
    return name == progress_file || name == settings_file || name == rush_file || is_best_run(name);
}

Reading reading_of(std::string_view name, std::string_view bytes) {
    if (name == progress_file) return reading_as<Progress>(bytes);
    if (name == settings_file) return reading_as<Settings>(bytes);
    if (name == rush_file) return reading_as<RushBests>(bytes);
    const LoadedReplay run = parse_replay(bytes);
    return run.replay ? Reading::Good : run.newer ? Reading::Newer : Reading::Damaged;
}

bool beats(const Replay& run, const Replay& other) { return compared(run, other).first_wins; }

std::optional<std::string> merged_file(std::string_view name, std::string_view base, std::string_view mine,
                                       std::string_view theirs) {
    if (mine == theirs) return std::string(mine);
    if (is_best_run(name)) return better_run(name, mine, theirs);
    if (!is_mergeable(name) || reading_of(name, mine) != Reading::Good || reading_of(name, theirs) != Reading::Good)
        return std::nullopt;
    if (name == settings_file) return merged_settings(base, mine, theirs);
    return name == rush_file ? merged_records<RushBests>(mine, theirs) : merged_records<Progress>(mine, theirs);
}

std::optional<std::string> salvaged(std::string_view name, std::string_view bytes) {
    if (is_best_run(name)) return std::nullopt;
    // Cuts ever further back, and closes the brackets that would be open between two entries.
    constexpr int most_cuts = 200;
    std::size_t cut = bytes.size();
    for (int n = 0; n < most_cuts && cut > 0; ++n) {
        cut = bytes.find_last_of(",}", cut - 1);
        if (cut == std::string_view::npos) break;
        for (const char* closing : {"]}", "}", "}}"}) {
            std::string mended = std::string(bytes.substr(0, cut + (bytes[cut] == '}' ? 1 : 0))) + closing;
            if (reading_of(name, mended) == Reading::Good) return mended;
        }
    }
    return std::nullopt;
}

}  // namespace coop
