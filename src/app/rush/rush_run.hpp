// A run of the coin rush, its results, and the table of bests.
#pragma once

#include <memory>

#include "app/app.hpp"
#include "app/play/level_menu.hpp"
#include "app/play/mode.hpp"
#include "app/rush/match.hpp"
#include "render/canvas.hpp"
#include "saves/store/saves.hpp"

namespace coop {

/// `Given` keeps the level's seed, as a race against a replay must.
enum class Seeding : std::uint8_t { Fresh, Daily, Given };

ArenaId arena_id(const App& app, const std::filesystem::path& path, Level level);

/// Such as "2026-03-09".
std::string date_text(std::chrono::year_month_day day);

/// What makes a run of an endless level a run of the coin rush: its own seed, and a place in the table of bests. One
/// that begins with several players is a round of a match, which has a tally and no bests.
class RushRun : public PlayMode {
public:
    RushRun(App& app, std::filesystem::path path, Seeding seeding)
        : app_(app), path_(std::move(path)), seeding_(seeding) {}

    /// Returns `level` with the seed of a new run. The seed is part of the level, and so of any replay.
    std::shared_ptr<const Level> level_for_run(std::shared_ptr<const Level> level) override;
    void level_changed() override;
    void after_tick(const PlayScreen& play) override;
    void draw(Canvas& canvas, const PlayScreen& play) const override;
    void show_results(PlayScreen& play) override;
    /// Enters the run in the table, in place of any entry that it had. The arena's best unaided run is kept as a
    /// replay too.
    void save(const Timeline& run, bool assisted) override;

    /// Whether a new run has the seed of this one.
    bool keeps_seed() const { return seeding_ == Seeding::Given; }
    /// The run as it was last saved.
    const RushScore& result() const { return result_; }
    std::int32_t longest_streak() const { return longest_streak_; }
    bool was_saved() const { return result_.score > 0; }
    /// The best that stood when the run began: the day's for a daily run, and otherwise the arena's.
    std::optional<std::int64_t> score_to_beat() const override { return to_beat_; }

private:
    void find_best_pace();

    App& app_;
    std::filesystem::path path_;
    Seeding seeding_;
    std::shared_ptr<const Level> arena_;  ///< What this round was made from. Null if the run is no round.
    Wins wins_{};
    RushScore result_;
    std::int64_t to_beat_ = 0;
    std::int32_t longest_streak_ = 0;
    std::vector<std::int64_t> best_pace_;  ///< The score of the arena's best run at each tick. Empty if there is none.
    std::pair<ArenaId, std::int64_t> paced_by_;  ///< The arena and best score for which that was worked out.
};

/// An arena's ten best runs. The row of `latest` stands out, if it has one. With `shows_empty_rows`, a
/// desktop shows all ten places.
Element rush_table(const std::vector<RushScore>& table, bool shows_empty_rows, const RushScore* latest = nullptr);

/// A level's medals with their scores. Those that `score` has not earned are grey. Nothing, if it has none.
Element medal_row(const std::array<std::int64_t, 3>& medals, std::int64_t score);

/// A stored date, such as "2026-03-09", in the order of the player's language.
std::string date_label(const std::string& date);

/// After a run of the coin rush: its score, and its place in the table.
class RushResults : public EndMenu {
public:
    RushResults(App& app, PlayScreen& play, const RushRun& run) : EndMenu(app, play), run_(run) {}

protected:
    Page page() override;

private:
    std::string verdict() const;

    const RushRun& run_;
};

}  // namespace coop
