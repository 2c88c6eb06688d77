#include "app/rush/rush_menu.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/menus/players.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"

namespace coop {
namespace {

std::string score_text(std::int64_t score) { return count_text(static_cast<std::uint64_t>(score)); }

}  // namespace

RushMenu::RushMenu(App& app) : AppMenu(app), today_(date_text(app.host.today())) {
    for (const std::filesystem::path& path : levels_in(app.catalogue.shipped / "endless")) {
        const Loaded loaded = load_level(path);
        if (!loaded.level) continue;
        auto picture = std::make_shared<Canvas>();
        draw_start(*picture, whole_view(loaded.level->bounds, picture->area), *loaded.level);
        arenas_.push_back({path,
                           {loaded.level->name, loaded.level->hint},
                           arena_id(app, path, *loaded.level),
                           std::move(picture),
                           fingerprint(*loaded.level),
                           loaded.level->medals,
                           loaded.level->mode});
    }
    selected = arenas_.size();  // The first button after the arenas' tabs.
}

void RushMenu::come_to_top() {
    if (!arenas_.empty()) show(shown_);
    // The buttons are not the same for one player as for several.
    if (std::exchange(players_, app.seats.count()) != app.seats.count()) selected = arenas_.size();
}

bool RushMenu::update(double /*seconds*/, bool /*on_top*/) {
    app.tune = Tune::Map;
    const std::string before = std::exchange(today_, date_text(app.host.today()));
    return before != today_;
}

void RushMenu::show(std::size_t arena) {
    shown_ = arena;
    best_run_ = app.profile.best_run(rush_run_file(arenas_[arena].id.fingerprint));
}

void RushMenu::play(Seeding seeding) {
    std::optional<PlayRequest> request = request_for(app, arenas_[shown_].path);
    if (!request) return;
    request->mode = std::make_unique<RushRun>(app, request->path, seeding);
    app.open<PlayScreen>(std::move(*request));
}

void RushMenu::handle(const Input& input) {
    const std::size_t before = selected;
    const bool left = input.is_down(scan::left, pad::left), right = input.is_down(scan::right, pad::right);
    // Left and right change the arena from anywhere, which saves a trip up to the tabs.
    if ((left || right) && selected >= arenas_.size() && !arenas_.empty()) {
        app.sounds.push_back({Cue::Move});
        return show((shown_ + (right ? 1 : arenas_.size() - 1)) % arenas_.size());
    }
    Menu::handle(input);
    if ((input.type != Input::KeyDown && input.type != Input::PadDown) || selected == before ||
        selected >= arenas_.size())
        return;
    if (before >= arenas_.size()) selected = shown_;
    show(selected);
}

Page RushMenu::page() {
    if (arenas_.empty())
        return {.heading = tr("Coin rush"),
                .body = heading(tr("There are no arenas in levels/endless."), TextStyle::Title),
                .has_back = true};
    std::vector<Button> tabs;
    for (std::size_t n = 0; n < arenas_.size(); ++n) {
        const auto choose_arena = [this, n] {
            show(n);
            selected = arenas_.size();
        };
        tabs.push_back({.label = arenas_[n].name.shown(), .choose = choose_arena, .is_open = n == shown_});
    }
    // A match has no bests.
    const Element view = framed(arenas_[shown_].picture, 560), choices = ways_to_play(),
                  bests = app.seats.count() > 1 ? Element() : bests_in(arenas_[shown_]);
    const Element rest = app.display.is_small() ? column({grid({view, choices}, 300), bests})
                         : bests.place          ? grid({column({view, choices}), bests}, 440, 20)
                                                : at_most(560, column({view, choices}));
    return {.heading = tr("Coin rush"),
            .body = at_most(1140, column({tab_bar(std::move(tabs)), rest}, 14)),
            .footer = footer_for(app.device, tr("Left, right: arena      Enter: choose      Esc: back"),
                                 tr("Left, right: arena      A: choose      B: back")),
            .has_back = true,
            .at_top = true};
}

Element RushMenu::ways_to_play() {
    if (app.seats.count() > 1) {
        return column({Button{tr("Start a match"), {}, [this] { play(Seeding::Fresh); }}, players_button(app),
                       footnote(match_rules(arenas_[shown_].mode))},
                      8);
    }
    // Translators: a seed is the number that decides where coins appear.
    Elements actions{Button{tr("Play a new seed"), {}, [this] { play(Seeding::Fresh); }},
                     Button{tr("Play today's seed"), {}, [this] { play(Seeding::Daily); }}};
    if (best_run_)
        actions.emplace_back(Button{tr("Watch your best run"), {}, [this] { app.open<ReplayScreen>(*best_run_); }});
    actions.emplace_back(players_button(app));
    return column(std::move(actions), 8);
}

void RushMenu::draw_behind(Canvas& canvas) { app.draw_farm(canvas, ink::veil); }

Element RushMenu::bests_in(const Arena& arena) const {
    const RushBests& bests = app.profile.rush_bests();
    const std::optional<RushScore> daily = best_of(bests, arena.id, today_);
    const Element earlier = earlier_bests_in(arena);
    Elements lines{
        medal_row(arena.medals, best_of(bests, arena.id).value_or(RushScore{}).score),
        rush_table(table_of(bests, arena.id), !earlier.place),
        paragraph(!daily            ? tr("You have not played today's seed here.")
                  : daily->assisted ? tr("Today's best: {score} (assisted)", {{"score", score_text(daily->score)}})
                                    : tr("Today's best: {score}", {{"score", score_text(daily->score)}}),
                  TextStyle::Label, ink::barn),
        paragraph(tr("Everybody has the same seed on {date} (UTC).", {{"date", date_label(today_)}}), TextStyle::Note,
                  ink::soft)};

    // Progress keeps the score of the arena played as a plain level, as the first release played it.
    if (const Record plain = app.profile.record_on(arena.as_level); shown(plain).score > 0) {
        const std::string score = score_text(shown(plain).score);
        lines.push_back(paragraph(
            plain.unaided.score > 0 ? tr("Your best on the level's own seed: {score}", {{"score", score}})
                                    : tr("Your best on the level's own seed: {score} (assisted)", {{"score", score}})));
    }
    return column({on_a_sign(column(std::move(lines), 6)), earlier});
}

Element RushMenu::earlier_bests_in(const Arena& arena) const {
    Elements lines;
    const auto add = [&](std::int64_t score, const std::string& date, bool assisted) {
        lines.push_back(paragraph(
            fmt::format("{}   {}   {}", score_text(score), date_label(date), assisted ? tr("assisted") : "")));
    };
    for (const RushScore& run : app.profile.rush_bests()) {
        if (run.arena.level == arena.id.level && run.arena != arena.id && lines.size() < rush_table_rows)
            add(run.score, run.date, run.assisted);
    }
    for (const auto& [key, record] : app.profile.progress()) {
        const bool is_here = key == arena.id.level || key.starts_with(arena.id.level + '@');
        if (is_here && record.level != arena.as_level && shown(record).score > 0)
            add(shown(record).score, "", record.unaided.score == 0);
    }
    if (lines.empty()) return {};
    lines.insert(lines.begin(), paragraph(tr("Bests from before this arena changed"), TextStyle::Label, ink::soft));
    return on_a_sign(column(std::move(lines), 2));
}

}  // namespace coop
