#include "app/rush/rush_run.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "app/play/play_screen.hpp"
#include "game/parts/rivals.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/notice.hpp"
#include "render/palette.hpp"
#include "render/score_chase.hpp"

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

using RushCells = std::array<std::string, 4>;

/// A place in the table, a score, a streak and a date.
Element table_row(const RushCells& cells, const std::string& remark, TextStyle style, Colour colour, float size) {
    const auto cell = [&](std::size_t n, Align align) {
        return cells[n].empty() ? space() : paragraph(cells[n], style, colour, align);
    };
    return line(
        {with_width(1.5F * size, cell(0, Align::Right)), cell(1, Align::Right), cell(2, Align::Right),
         with_width(7.5F * size,
                    column({cell(3, Align::Right), paragraph(remark, TextStyle::Note, colour, Align::Right)}, 0))});
}

/// The same in sentences, where there is no width for columns.
Element narrow_row(const RushCells& cells, const std::string& remark, Colour colour) {
    const auto note = [&](const std::string& text) { return paragraph(text, TextStyle::Note, colour, Align::Left); };
    return column({paragraph(fmt::format("{}.  {}", cells[0], cells[1]), TextStyle::Label, colour, Align::Left),
                   note(cells[2].empty() ? "" : tr("Longest streak: {count}", {{"count", cells[2]}})),
                   note(cells[3] + "  " + remark)},
                  0);
}

}  // namespace

ArenaId arena_id(const App& app, const std::filesystem::path& path, Level level) {
    return {app.catalogue.id_of(path), arena_fingerprint(std::move(level))};
}

std::string date_text(std::chrono::year_month_day day) {
    return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

std::shared_ptr<const Level> RushRun::level_for_run(std::shared_ptr<const Level> level) {
    if (arena_) level = std::exchange(arena_, nullptr);
    if (app_.seats.count() > 1 && !keeps_seed()) {
        arena_ = level;
        to_beat_ = 0;
        auto round = std::make_shared<Level>(as_a_round(*level));
        round->seed = std::int64_t{app_.host.random()};
        return round;
    }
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
    find_best_pace();
    auto seeded = std::make_shared<Level>(*level);
    seeded->seed = result_.seed;
    return seeded;
}

void RushRun::level_changed() {
    PlayMode::level_changed();
    arena_.reset();
}

void RushRun::find_best_pace() {
    const std::pair best(result_.arena, best_of(app_.profile.rush_bests(), result_.arena).value_or(RushScore{}).score);
    if (std::exchange(paced_by_, best) == best) return;
    best_pace_.clear();
    const std::optional<Replay> run = app_.profile.best_run(rush_run_file(result_.arena.fingerprint));
    // With no time limit a run has no pace to keep, and could take any time to play through.
    if (!run || run->level.time_limit == 0) return;
    best_pace_.push_back(0);
    verify_replay(*run, [this](const Level& level, State& state, Keys keys, Scratch& scratch) {
        step(level, state, keys, scratch);
        best_pace_.push_back(state.score);
    });
}

void RushRun::draw(Canvas& canvas, const PlayScreen& play) const {
    const State& state = play.timeline().now();
    if (state.status != Status::Playing || app_.debug || app_.top() != &play) return;
    if (arena_ && state.tick == 0 && !canvas.is_small())
        draw_notice(canvas, {.text = match_rules(arena_->mode), .anchor = {0.5F, 1}, .style = TextStyle::Label});
    if (arena_ || state.players.size() > 1) return;
    std::optional<std::int64_t> so_far;
    if (!best_pace_.empty()) so_far = best_pace_[std::min(static_cast<std::size_t>(state.tick), best_pace_.size() - 1)];
    draw_pace(canvas, play.timeline().level(), state, play.player(), so_far,
              best_pace_.empty() ? 0 : best_pace_.back());
}

void RushRun::after_tick(const PlayScreen& play) {
    const State& state = play.timeline().now();
    longest_streak_ = std::max(longest_streak_, play.player().streak);
    if (!arena_ || state.status == Status::Playing || !counts_as_a_round(play)) return;
    if (const ThingId winner = sole_leader(state); winner != nothing) ++wins_[play.seat_of(winner)];
}

void RushRun::show_results(PlayScreen& play) {
    if (arena_ || play.timeline().now().players.size() > 1) return app_.open<MatchResults>(play, wins_);
    app_.open<RushResults>(play, *this);
}

void RushRun::save(const Timeline& run, bool assisted) {
    if (arena_ || run.now().players.size() > 1 || run.now().score <= result_.score) return;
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

Element medal_row(const std::array<std::int64_t, 3>& medals, std::int64_t score) {
    if (medals[0] == 0) return {};
    Elements all;
    for (std::size_t n = 0; n < medals.size(); ++n) {
        const bool won = score >= medals[n];
        all.push_back(column({line({space(), icon_of({won ? score_medals[n] : "medal-none"}, 36), space()}, 0),
                              paragraph(count_text(static_cast<std::uint64_t>(medals[n])), TextStyle::Note,
                                        won ? ink::outline : ink::soft)},
                             0));
    }
    return at_most(300, line(std::move(all)));
}

Element rush_table(const std::vector<RushScore>& table, bool shows_empty_rows, const RushScore* latest) {
    const auto marked = latest == nullptr ? std::ssize(table) : std::ranges::find(table, *latest) - table.begin();
    return Element([table, shows_empty_rows, marked = static_cast<std::size_t>(marked)](const Canvas& canvas,
                                                                                        Rect across, Layout& layout) {
        const float size = canvas.size_of(TextStyle::Body);
        const bool has_columns = across.w >= 20 * size;
        Elements rows;
        // Translators: a streak is coins taken in quick succession.
        const RushCells titles{"", tr("Score"), tr("Best streak"), tr("Date")};
        rows.push_back(has_columns ? padded(4, table_row(titles, "", TextStyle::Note, ink::soft, size))
                                   : paragraph(table.empty() ? "" : titles[1], TextStyle::Note, ink::soft));
        for (std::size_t n = 0;
             n < (shows_empty_rows && has_columns && !canvas.is_small() ? rush_table_rows : table.size()); ++n) {
            const RushScore* run = n < table.size() ? &table[n] : nullptr;
            RushCells cells{std::to_string(n + 1)};
            if (run != nullptr) {
                cells = {cells[0], count_text(static_cast<std::uint64_t>(run->score)),
                         run->longest_streak > 0 ? std::to_string(run->longest_streak) : "", date_label(run->date)};
            }
            const std::string remark = run != nullptr ? remark_on(*run) : "";
            const Colour colour = run == nullptr || run->assisted ? ink::soft : ink::outline;
            const Element row = padded(4, has_columns ? table_row(cells, remark, TextStyle::Body, colour, size)
                                                      : narrow_row(cells, remark, colour));
            rows.push_back(run != nullptr && n == marked ? on_a_stripe(ink::gold, row)
                           : n % 2 == 0                  ? on_a_stripe(ink::straw, row)
                                                         : row);
        }
        const Element whole = column(std::move(rows), 0);
        return whole.place ? whole.place(canvas, across, layout) : 0.F;
    });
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

Page RushResults::page() {
    const State& state = play_.timeline().now();
    const std::string again = run_.keeps_seed()     ? tr("Try again")
                              : run_.result().daily ? tr("Try today's seed again")
                                                    : tr("Try a new seed");
    const bool has_streaks = play_.timeline().level().tuning.streak > 0;
    const Element about =
        column({level_name(TextStyle::Label, ink::soft),
                figure({"coin", 0}, count_text(static_cast<std::uint64_t>(state.score))),
                medal_row(play_.timeline().level().medals, state.score),
                paragraph(play_.player().train > 0
                              ? tr("Never brought to the coop: {coins}", {{"coins", play_.player().train}})
                              : ""),
                paragraph(has_streaks ? tr("Longest streak: {count}", {{"count", run_.longest_streak()}}) : ""),
                paragraph(verdict(), TextStyle::Label, ink::barn), race_result()},
               6);
    const Element menu =
        menu_sign(about, {Button{again, {}, [this] { restart(); }},
                          Button{run_.keeps_seed() ? tr("Back") : tr("Choose an arena"), {}, [this] { back(); }}});
    const std::vector<RushScore> table = table_of(app.profile.rush_bests(), run_.result().arena);
    const Element bests = table.empty() ? Element() : at_most(820, on_a_sign(rush_table(table, true, &run_.result())));
    return {loss_heading(state), at_most(1000, grid({menu, bests}, 440))};
}

}  // namespace coop
