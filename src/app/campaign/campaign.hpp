// The campaign's worlds and levels, and which of them the player has finished and may play.
#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/campaign/goals.hpp"
#include "ui/catalogue.hpp"
#include "ui/profile.hpp"

namespace coop {

/// A level, as a stop on the world map.
struct Stop {
    std::filesystem::path path;
    std::string id, name, hint;
    std::vector<std::string> ids;  ///< Its own, and those of the released levels that it succeeds.
    std::uint64_t fingerprint = 0;
    Mode mode = Mode::Walk;
    Standards standards;  ///< A level of the campaign shows no medals until it is finished.
    int chicks = 0;
    bool jackpot = false;
    bool hawk_boss = false;  ///< Its largest enemy is a hawk.
    bool hard = false;       ///< Its file's name starts with an x. It lies off the main path.

    Record record;          ///< On the level as it now is.
    Record earlier;         ///< Whether what it succeeds was finished, with what chicks and haul.
    bool finished = false;  ///< It has been won, or an earlier version of it has.
    bool open = false;
    int chicks_needed = 0;  ///< To open a hard level.

    bool is_skipped() const { return record.skipped && !finished; }
    bool is_passed() const { return finished || record.skipped; }
    /// What it counts for, with `own` as its record.
    int chicks_home_with(const Record& own) const;
    std::int64_t haul_with(const Record& own) const { return std::max(own.haul, earlier.haul); }
};

struct World {
    std::string title;
    std::vector<Stop> stops;  ///< The main path, which ends in the boss, and then the hard levels.
    std::size_t main_stops = 0;
    int chicks = 0, chicks_home = 0;  ///< On the main path.
    int levels_needed = 0;            ///< How many more of the first world must be passed for this one to open early.
    bool has_boss = true;
    std::size_t first_number = 1;  ///< What its first stop is marked with.
};

/// Fills in what a stop shows of its level.
void describe_stop(Stop& stop, const Level& level);

using Campaign = std::vector<World>;

/// Reads the campaign, and loads again only the levels whose files have changed.
class CampaignReader {
public:
    Campaign read(const Catalogue& catalogue, const Progress& progress, bool open_all);
    /// Gives a haul to each win that a release recorded without one: the score of its stored run, or else an estimate.
    void count_released_hauls(Campaign& campaign, const Profile& profile);

private:
    Stop stop_for(const Catalogue& catalogue, const std::filesystem::path& path);
    std::optional<std::int64_t> stored_score(const Profile& profile, std::uint64_t level);

    std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, Stop>> loaded_;
    std::map<std::uint64_t, std::int64_t> stored_scores_;  ///< By fingerprint.
};

// These point into `campaign`, and are null if there is no such stop.
const Stop* find_stop(const Campaign& campaign, const std::string& id);
/// The next on the main path, which runs on from one world to the next.
const Stop* stop_after(const Campaign& campaign, const std::string& id);
const Stop* stop_before(const Campaign& campaign, const std::string& id);
/// The first open stop on the main path that has not been passed, or else the first open one not finished.
const Stop* stop_to_continue_at(const Campaign& campaign);

/// Whether a win on `stop`, whose record was `before`, is the one that has opened the middle worlds.
bool has_opened_worlds(const Campaign& campaign, const Stop& stop, const Record& before);

/// A level can be skipped once, if there is one after it.
bool can_skip(const Campaign& campaign, const std::string& id);

}  // namespace coop
