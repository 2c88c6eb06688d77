#include "saves/rush_bests.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "saves/versioned_json.hpp"

namespace coop {
namespace {

constexpr int rush_bests_version = 1;

std::string date_field(const Json& entry) {
    constexpr std::string_view form = "0000-00-00";
    auto date = field(entry, "date").get<std::string>();
    const auto fits = [](char c, char wanted) { return wanted == '-' ? c == '-' : c >= '0' && c <= '9'; };
    if (!std::ranges::equal(date, form, fits)) throw BadField("'date' is not a date");
    return date;
}

RushScore read_rush_score(const Json& entry) {
    return {{field(entry, "level").get<std::string>(), from_hex(field(entry, "fingerprint"))},
            whole_field<std::int64_t>(entry, "score", 0, INT64_MAX),
            whole_field(entry, "longest_streak", 0, INT32_MAX),
            date_field(entry),
            whole_field<std::int64_t>(entry, "seed", 0, INT64_MAX),
            field(entry, "daily").get<bool>(),
            field(entry, "assisted").get<bool>(),
            entry.contains("id") ? whole_field<std::uint32_t>(entry, "id", 0, UINT32_MAX) : 0};
}

void sort_by_score(RushBests& bests) { std::ranges::stable_sort(bests, std::greater{}, &RushScore::score); }

void read_saved_bests(const Json& json, RushBests& bests) {
    for (const Json& entry : list(field(json, "runs"), "runs")) bests.push_back(read_rush_score(entry));
    sort_by_score(bests);
}

}  // namespace

void add_run(RushBests& bests, const RushScore& run) { bests = joined(bests, {run}); }

RushBests joined(const RushBests& a, const RushBests& b) {
    RushBests bests = a;
    for (const RushScore& run : b) {
        if (std::ranges::count(a, run) == 0) bests.push_back(run);
    }
    sort_by_score(bests);
    std::map<std::tuple<ArenaId, bool>, std::size_t> places_taken;
    std::set<std::tuple<ArenaId, bool, std::string>> days_taken;
    std::set<std::tuple<ArenaId, std::int64_t, std::uint32_t>> runs_entered;
    RushBests kept;
    for (const RushScore& each : bests) {
        if (each.id != 0 && !runs_entered.emplace(each.arena, each.seed, each.id).second) continue;
        const bool in_table = ++places_taken[{each.arena, each.assisted}] <= rush_table_rows;
        const bool best_of_day = each.daily && days_taken.emplace(each.arena, each.assisted, each.date).second;
        if (in_table || best_of_day) kept.push_back(each);
    }
    return kept;
}

std::vector<RushScore> table_of(const RushBests& bests, const ArenaId& arena) {
    std::vector<RushScore> table;
    for (const RushScore& run : bests) {
        if (run.arena == arena && table.size() < rush_table_rows) table.push_back(run);
    }
    return table;
}

std::optional<RushScore> best_of(const RushBests& bests, const ArenaId& arena, std::string_view day) {
    for (const bool assisted : {false, true}) {
        const auto found = std::ranges::find_if(bests, [&](const RushScore& run) {
            return run.arena == arena && run.assisted == assisted && (day.empty() || (run.daily && run.date == day));
        });
        if (found != bests.end()) return *found;
    }
    return std::nullopt;
}

Reading parse_saved(std::string_view text, RushBests& bests) {
    return parse_versioned(text, rush_bests_version, bests, read_saved_bests);
}

std::string format_saved(const RushBests& bests) {
    Json runs = Json::array();
    for (const RushScore& run : bests) {
        runs.push_back({{"level", run.arena.level},
                        {"fingerprint", hex(run.arena.fingerprint)},
                        {"score", run.score},
                        {"longest_streak", run.longest_streak},
                        {"date", run.date},
                        {"seed", run.seed},
                        {"daily", run.daily},
                        {"assisted", run.assisted}});
        if (run.id != 0) runs.back()["id"] = run.id;
    }
    return dumped({{"version", rush_bests_version}, {"runs", runs}}, 2) + '\n';
}

}  // namespace coop
