#include "app/rush/rush_run.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coop {
namespace {

/// The date's digits, such as 20260309, so that anyone can put it in a level's `seed`.
std::int64_t daily_seed(std::chrono::year_month_day day) {
    return std::int64_t{int{day.year()}} * 10'000 + std::int64_t{unsigned{day.month()}} * 100 + unsigned{day.day()};
}

}  // namespace

ArenaId arena_id(const App& app, const std::filesystem::path& path, Level level) {
    return {app.catalogue.id_of(path), arena_fingerprint(std::move(level))};
}

std::string date_text(std::chrono::year_month_day day) {
    return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

std::shared_ptr<const Level> RushRun::begin(const Level& level) {
    const std::chrono::year_month_day today = app_.host.today();
    const bool daily = keeps_seed() ? level.seed == daily_seed(today) : seeding_ == Seeding::Daily;
    result_ = {.arena = arena_id(app_, path_, level),
               .date = date_text(today),
               .seed = daily          ? daily_seed(today)
                       : keeps_seed() ? level.seed
                                      : std::int64_t{app_.host.random()},
               .daily = daily,
               .id = app_.host.random() | 1U << 31};
    to_beat_ = best_of(app_.profile.rush_bests(), result_.arena, daily ? result_.date : "").value_or(RushScore{}).score;
    longest_streak_ = 0;
    auto seeded = std::make_shared<Level>(level);
    seeded->seed = result_.seed;
    return seeded;
}

void RushRun::after_tick(const State& state) { longest_streak_ = std::max(longest_streak_, state.players[0].streak); }

void RushRun::save(const Timeline& run, bool assisted) {
    if (run.now().score <= result_.score) return;
    result_.score = run.now().score;
    result_.longest_streak = longest_streak_;
    result_.assisted = assisted;
    app_.profile.note_rush(result_);
    // Judging a run means playing it through, so one that the table rules out is not offered.
    const std::string file = rush_run_file(result_.arena.fingerprint);
    if (!assisted && (best_of(app_.profile.rush_bests(), result_.arena) == result_ || !app_.profile.has_best_run(file)))
        app_.profile.offer_best_run(file, run.replay());
}

}  // namespace coop
