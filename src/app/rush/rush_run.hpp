#pragma once

#include <memory>

#include "app/app.hpp"
#include "files/rush_bests.hpp"
#include "lab/timeline.hpp"

namespace coop {

enum class Seeding : std::uint8_t { Fresh, Daily };

ArenaId arena_id(const App& app, const std::filesystem::path& path, Level level);

/// Such as "2026-03-09".
std::string date_text(std::chrono::year_month_day day);

/// What makes a run of an endless level a run of the coin rush: its own seed, and a place in the table of bests.
class RushRun {
public:
    RushRun(App& app, std::filesystem::path path, Seeding seeding)
        : app_(app), path_(std::move(path)), seeding_(seeding) {}

    /// Returns `level` with the seed of a new run. The seed is part of the level, and so of any replay.
    std::shared_ptr<const Level> begin(const Level& level, bool level_is_valid);
    void after_tick(const State& state);
    /// The rest of this run can take no place in the table.
    void disqualify() { may_count_ = false; }
    /// Enters the run in the table, at most once. The arena's best unaided run is kept as a replay too.
    void save(const Timeline& run, bool assisted);

    /// The run so far. Its score is filled in by `save`.
    const RushScore& result() const { return result_; }
    bool was_saved() const { return saved_; }
    /// The best that stood when the run began: the day's for a daily run, and otherwise the arena's.
    std::int64_t score_to_beat() const { return to_beat_; }

private:
    App& app_;
    std::filesystem::path path_;
    Seeding seeding_;
    RushScore result_;
    std::int64_t to_beat_ = 0;
    bool may_count_ = false, saved_ = false;
};

}  // namespace coop
