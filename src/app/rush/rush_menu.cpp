#include "app/rush/rush_menu.hpp"

#include <utility>

#include "app/play/play_screen.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr Rect arena_picture{70, 176, 440, 247.5F}, bests_sign{560, 176, 650, 484};

std::string score_text(std::int64_t score) { return count_text(static_cast<std::uint64_t>(score)); }

}  // namespace

RushMenu::RushMenu(App& app) : AppMenu(app), today_(date_text(app.host.today())) {
    for (const std::filesystem::path& path : levels_in(app.catalogue.shipped / "endless")) {
        const Loaded loaded = load_level(path);
        if (!loaded.level) continue;
        auto picture = std::make_shared<Canvas>();
        draw_start(*picture, whole_view(loaded.level->bounds), *loaded.level);
        arenas_.push_back({path,
                           {loaded.level->name, loaded.level->hint},
                           arena_id(app, path, *loaded.level),
                           std::move(picture),
                           fingerprint(*loaded.level)});
    }
    selected = arenas_.size();  // The first button after the arenas' tabs.
}

void RushMenu::come_to_top() {
    if (!arenas_.empty()) show(shown_);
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

std::vector<Button> RushMenu::buttons() {
    const Button leave{tr("Back"), {70, 614, 440, 46}, [this] { back(); }};
    if (arenas_.empty()) return {leave};

    std::vector<Button> all;
    const float step = 1150 / static_cast<float>(arenas_.size());
    for (std::size_t n = 0; n < arenas_.size(); ++n) {
        const Rect tab{70 + step * static_cast<float>(n), 104, step - 10, 46};
        const auto choose_arena = [this, n] {
            show(n);
            selected = arenas_.size();
        };
        all.push_back({arenas_[n].name.shown(), tab, choose_arena});
    }
    // Translators: a seed is the number that decides where coins appear.
    std::vector<Button> actions{{tr("Play a new seed"), {}, [this] { play(Seeding::Fresh); }},
                                {tr("Play today's seed"), {}, [this] { play(Seeding::Daily); }}};
    if (best_run_) actions.push_back({tr("Watch your best run"), {}, [this] { app.open<ReplayScreen>(*best_run_); }});
    actions.push_back(leave);
    for (Button& action : old_column(std::move(actions), {70, 446, 440, 46}, 10)) all.push_back(std::move(action));
    return all;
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
    if (input.type == Input::PointerMove || selected == before || selected >= arenas_.size()) return;
    if (before >= arenas_.size()) selected = shown_;
    show(selected);
}

void RushMenu::draw_behind(Canvas& canvas) {
    app.draw_farm(canvas, ink::veil);
    draw_heading(canvas, tr("Coin rush"), {640, 54}, 44);
    if (arenas_.empty()) return draw_heading(canvas, tr("There are no arenas in levels/endless."), {640, 330}, 24);
    const float step = 1150 / static_cast<float>(arenas_.size());
    canvas.fill(Rect{70 + step * static_cast<float>(shown_), 104, step - 10, 49}.grown(5), ink::gold, 19);
    canvas.fill(arena_picture.grown(4), ink::outline);
    canvas.commands.emplace_back(Inset{arenas_[shown_].picture, arena_picture});
    draw_bests(canvas, arenas_[shown_]);
    draw_keys_footer(canvas, app.pad_in_use ? tr("Left, right: arena      A: choose      B: back")
                                            : tr("Left, right: arena      Enter: choose      Esc: back"));
}

void RushMenu::draw_bests(Canvas& canvas, const Arena& arena) const {
    draw_sign(canvas, bests_sign);
    const RushBests& bests = app.profile.rush_bests();
    draw_rush_table(canvas, bests_sign.grown(-16), table_of(bests, arena.id));

    Point at{bests_sign.centre().x, bests_sign.y + rush_table_height + 46};
    const std::optional<RushScore> daily = best_of(bests, arena.id, today_);
    canvas.text(!daily            ? tr("You have not played today's seed here.")
                : daily->assisted ? tr("Today's best: {score} (assisted)", {{"score", score_text(daily->score)}})
                                  : tr("Today's best: {score}", {{"score", score_text(daily->score)}}),
                at, 20, ink::barn, Align::Centre);
    at.y += 30;
    canvas.text(tr("Everybody has the same seed on {date} (UTC).", {{"date", date_label(today_)}}), at, 15, ink::soft,
                Align::Centre);

    // Progress keeps the score of the arena played as a plain level, as the first release played it.
    const Record plain = app.profile.record_on(arena.as_level);
    if (shown(plain).score == 0) return;
    const std::string score = score_text(shown(plain).score);
    at.y += 28;
    canvas.text(plain.unaided.score > 0
                    ? tr("Your best on the level's own seed: {score}", {{"score", score}})
                    : tr("Your best on the level's own seed: {score} (assisted)", {{"score", score}}),
                at, 17, ink::outline, Align::Centre);
}

}  // namespace coop
