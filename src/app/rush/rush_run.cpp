#include "app/rush/rush_run.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "app/play/play_screen.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

/// The date's digits, such as 20260309, so that anyone can put it in a level's `seed`.
std::int64_t daily_seed(std::chrono::year_month_day day) {
    return std::int64_t{int{day.year()}} * 10'000 + std::int64_t{unsigned{day.month()}} * 100 + unsigned{day.day()};
}

std::string remark_on(const RushScore& run) {
    if (run.assisted) return run.daily ? tr("daily, assisted") : tr("assisted");
    // Translators: a short remark on a run that used the day's seed.
    return run.daily ? tr("daily") : "";
}

}  // namespace

ArenaId arena_id(const App& app, const std::filesystem::path& path, Level level) {
    return {app.catalogue.id_of(path), arena_fingerprint(std::move(level))};
}

std::string date_text(std::chrono::year_month_day day) {
    return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

std::shared_ptr<const Level> RushRun::level_for_run(std::shared_ptr<const Level> level) {
    const std::chrono::year_month_day today = app_.host.today();
    const bool daily = keeps_seed() ? level->seed == daily_seed(today) : seeding_ == Seeding::Daily;
    result_ = {.arena = arena_id(app_, path_, *level),
               .date = date_text(today),
               .seed = daily          ? daily_seed(today)
                       : keeps_seed() ? level->seed
                                      : std::int64_t{app_.host.random()},
               .daily = daily,
               .id = app_.host.random() | 1U << 31};
    to_beat_ = best_of(app_.profile.rush_bests(), result_.arena, daily ? result_.date : "").value_or(RushScore{}).score;
    longest_streak_ = 0;
    auto seeded = std::make_shared<Level>(*level);
    seeded->seed = result_.seed;
    return seeded;
}

void RushRun::after_tick(const PlayScreen& play) { longest_streak_ = std::max(longest_streak_, play.player().streak); }

void RushRun::show_results(PlayScreen& play) { app_.open<RushResults>(play, *this); }

void RushRun::save(const Timeline& run, bool assisted) {
    if (run.now().score <= result_.score) return;
    result_.score = run.now().score;
    result_.longest_streak = longest_streak_;
    result_.assisted = assisted;
    app_.profile.note_rush(result_);
    // Judging a run may mean playing the stored one, so one that the table rules out is not offered.
    const std::string file = rush_run_file(result_.arena.fingerprint);
    if (!assisted && (best_of(app_.profile.rush_bests(), result_.arena) == result_ || !app_.profile.has_best_run(file)))
        app_.profile.offer_best_run(file, run.replay());
}

std::string date_label(const std::string& date) {
    if (date.size() != 10) return date;
    // Translators: a date. Each part is a number.
    return tr("{year}-{month}-{day}",
              {{"year", date.substr(0, 4)}, {"month", date.substr(5, 2)}, {"day", date.substr(8)}});
}

void draw_rush_table(Canvas& canvas, Rect area, const std::vector<RushScore>& table, const RushScore* latest) {
    constexpr float row_height = rush_table_height / (rush_table_rows + 1);
    const auto write_row = [&](std::size_t row, const std::array<std::string, 5>& cells, float size, Colour colour) {
        constexpr std::array<float, 5> across{0.06F, 0.21F, 0.44F, 0.48F, 0.98F};
        constexpr std::array<float, 5> room{0.06F, 0.145F, 0.22F, 0.24F, 0.26F};
        constexpr std::array aligns{Align::Right, Align::Right, Align::Right, Align::Left, Align::Right};
        const float y = area.y + row_height * (static_cast<float>(row) + 0.5F);
        for (std::size_t n = 0; n < cells.size(); ++n) {
            if (cells[n].empty()) continue;
            draw_fitted(canvas, cells[n], {area.x + area.w * across[n], y}, n == 4 ? 14 : size, area.w * room[n],
                        colour, aligns[n]);
        }
    };
    // Translators: a streak is coins taken in quick succession.
    write_row(0, {"", tr("Score"), tr("Best streak"), tr("Date")}, 15, ink::soft);
    for (std::size_t row = 1; row <= rush_table_rows; ++row) {
        const RushScore* run = row <= table.size() ? &table[row - 1] : nullptr;
        const bool is_latest = run != nullptr && latest != nullptr && *run == *latest;
        const Rect stripe{area.x, area.y + row_height * static_cast<float>(row), area.w, row_height};
        if (is_latest || row % 2 == 1) canvas.fill(stripe, is_latest ? ink::gold : ink::straw, 8);
        if (run == nullptr) {
            write_row(row, {std::to_string(row)}, 18, ink::soft);
            continue;
        }
        write_row(row,
                  {std::to_string(row), count_text(static_cast<std::uint64_t>(run->score)),
                   run->longest_streak > 0 ? std::to_string(run->longest_streak) : "", date_label(run->date),
                   remark_on(*run)},
                  18, run->assisted ? ink::soft : ink::outline);
    }
}

std::vector<Button> RushResults::buttons() {
    const std::string again = run_.keeps_seed()     ? tr("Try again")
                              : run_.result().daily ? tr("Try today's seed again")
                                                    : tr("Try a new seed");
    return column_with_replay({{again, {}, [this] { restart(); }},
                               {run_.keeps_seed() ? tr("Back") : tr("Choose an arena"), {}, [this] { back(); }}},
                              {130, 426, 380, 40}, 7);
}

std::string RushResults::verdict() const {
    const RushScore& run = run_.result();
    if (play_.timeline().now().score == 0) return tr("One more try?");
    if (const std::optional<Untimed> why = play_.untimed()) {
        const Placeholder score{"score", count_text(static_cast<std::uint64_t>(run.score))};
        return explain(*why) + '\n' +
               (run_.was_saved() ? tr("Its score stands at {score}.", {score}) : tr("It sets no record."));
    }
    if (run.assisted) return tr("This run is marked as assisted.");
    const RushBests& bests = app.profile.rush_bests();
    if (best_of(bests, run.arena) == run) return tr("A new best for this arena!");
    const RushScore best = best_of(bests, run.arena, run.daily ? run.date : "").value_or(run);
    if (run.daily && best == run) return tr("A new best for today!");
    const std::string score = count_text(static_cast<std::uint64_t>(best.score));
    return run.daily ? tr("Today's best is {score}.", {{"score", score}})
                     : tr("Your best is {score}.", {{"score", score}});
}

void RushResults::draw_behind(Canvas& canvas) {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    canvas.fill(canvas.area, ink::night.faded(0.25F));
    draw_heading(canvas, loss_heading(state), {640, 128}, 52);
    draw_sign(canvas, {100, 186, 1080, 390});

    constexpr float middle = 320;
    draw_fitted(canvas, level_words(level, level.name), {middle, 218}, 20, 380, ink::soft, Align::Centre);
    const std::string figure = count_text(static_cast<std::uint64_t>(state.score));
    const float left = middle - (canvas.measure(figure, 48) + 84) / 2;
    canvas.sprite({{"coin", 0}, {left, 242, 72, 72}});
    canvas.text(figure, {left + 84, 278}, 48, ink::outline);
    if (level.tuning.streak > 0) {
        canvas.text(tr("Longest streak: {count}", {{"count", run_.longest_streak()}}), {middle, 336}, 18, ink::outline,
                    Align::Centre);
    }
    draw_paragraph(canvas, verdict(), {middle, 360}, 390, 19, ink::barn, Align::Centre);
    draw_rush_table(canvas, {540, 202, 618, rush_table_height}, table_of(app.profile.rush_bests(), run_.result().arena),
                    &run_.result());
    play_.draw_race_result(canvas);
}

}  // namespace coop
