#include "app/menus/level_select.hpp"

#include <algorithm>

#include "app/campaign/goals.hpp"
#include "app/packs/packs.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/sharing/links.hpp"
#include "lab/course/course_screen.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr std::size_t columns = 4;
constexpr double seconds_between_refreshes = 0.5;

Rect card_place(std::size_t n) {
    const std::size_t row = n / columns;
    return {39 + 304 * static_cast<float>(n % columns), 154 + 246 * static_cast<float>(row), 290, 230};
}

Rect card_picture(Rect card) { return {card.x + 9, card.y + 9, 272, 153}; }

std::string record_text(const Record& record) {
    const Best best = shown(record);
    if (best == Best{}) return record.finished ? tr("Finished, with no time") : "";
    const std::string text = best.ticks > 0 ? clock_text(best.ticks) : tr("best {score}", {{"score", best.score}});
    // Translators: {best} is a time or a score that was set with an assist on.
    return record.unaided == Best{} ? tr("{best}  assisted", {{"best", text}}) : text;
}

/// The last group is My levels.
std::vector<LevelGroup> extras_and_packs(const App& app) {
    std::vector<LevelGroup> groups = app.catalogue.extras();
    const std::vector<std::filesystem::path> packs = packs_in(app.catalogue.mine);
    groups.back().levels.insert(groups.back().levels.begin(), packs.begin(), packs.end());
    return groups;
}

}  // namespace

std::shared_ptr<const Canvas> thumbnail(const Level& level) {
    const ThingId middle =
        level.count(Kind::Coin) > 0 ? level.first(Kind::Coin) + level.count(Kind::Coin) / 2 : first_chicken;
    const float zoom =
        std::clamp(std::max(screen.w / View{}.size(level.bounds.w), screen.h / View{}.size(level.bounds.h)), 1.5F, 3.F);
    const Box window = View{{}, zoom}.covering(screen);
    auto canvas = std::make_shared<Canvas>();
    draw_start(*canvas,
               {in_pixels(kept_within(centred_on(window, level.thing(middle).box), level.bounds).corner()), zoom},
               level);
    return canvas;
}

LevelSelect::LevelSelect(App& app, const std::filesystem::path& near)
    : LevelSelect(
          app, translatable("More levels"), [&app] { return extras_and_packs(app); },
          [&app](const auto& path) { open_file(app, path); }) {
    for (std::size_t group = 0; group < groups_.size() && !near.empty(); ++group) {
        const auto& levels = groups_[group].levels;
        const auto found = std::ranges::find(levels, app.catalogue.id_of(near),
                                             [&](const auto& path) { return app.catalogue.id_of(path); });
        if (found == levels.end()) continue;
        const auto index = static_cast<std::size_t>(found - levels.begin());
        turn_to(group, index / pager_.per_page);
        selected = groups_.size() + index % pager_.per_page;
        return;
    }
}

LevelSelect::LevelSelect(App& app, std::string heading, std::function<std::vector<LevelGroup>()> list, Chosen chosen)
    : AppMenu(app), heading_(std::move(heading)), list_(std::move(list)), chosen_(std::move(chosen)) {
    refresh();
    selected = groups_.size();
}

LevelSelect::Card LevelSelect::card_for(const std::filesystem::path& path,
                                        std::filesystem::file_time_type changed) const {
    Card card{path, changed, app.catalogue.id_of(path), {path.stem().string()}};
    if (is_pack(path)) {
        const Pack pack = open_pack(path);
        card.title = {pack.name};
        card.pack_levels = pack.levels.size();
        if (const Loaded first = pack.ok() ? load_from_pack(pack, pack.levels.front()) : Loaded{}; first.level)
            card.picture = thumbnail(*first.level);
    } else if (const Loaded loaded = load_level(path); loaded.level) {
        card.fingerprint = fingerprint(*loaded.level);
        card.title = {loaded.level->name, loaded.level->hint};
        card.par = loaded.level->par;
        card.picture = thumbnail(*loaded.level);
    }
    return card;
}

bool LevelSelect::refresh() {
    const std::size_t groups_before = groups_.size(), cards_before = cards_.size();
    groups_ = list_();
    group_ = std::min(group_, groups_.size() - 1);
    pager_.turn_to(pager_.page, groups_[group_].levels.size());
    const auto rest = std::span(groups_[group_].levels).subspan(pager_.page * pager_.per_page);
    cards_.resize(std::min(pager_.per_page, rest.size()));
    bool changed = groups_.size() != groups_before || cards_.size() != cards_before;
    for (std::size_t n = 0; n < cards_.size(); ++n) {
        std::error_code ignored;
        const auto time = last_write_time(rest[n], ignored);
        if (cards_[n].path == rest[n] && cards_[n].changed == time) continue;
        cards_[n] = card_for(rest[n], time);
        changed = true;
    }
    return changed;
}

void LevelSelect::turn_to(std::size_t group, std::size_t page) {
    group_ = group;
    pager_.page = page;
    refresh();
}

void LevelSelect::handle(const Input& input) {
    if (const int way = input.group_turn(); way != 0) {
        turn_to((group_ + (way < 0 ? groups_.size() - 1 : 1)) % groups_.size(), 0);
        selected = selected < groups_.size() ? group_ : groups_.size();
        return app.sounds.push_back({Cue::Move});
    }
    if (input.type == Input::Wheel)
        return turn_to(group_, input.wheel < 0 ? pager_.page + 1 : std::max<std::size_t>(pager_.page, 1) - 1);

    for (std::size_t n = 0; n < cards_.size(); ++n) {
        const Card& card = cards_[n];
        if (asks_to_watch(app, input, card_picture(card_place(n)), selected == groups_.size() + n) &&
            !best_run_files(app.profile, card.fingerprint, {card.id}).empty())
            return watch_best_run(app, best_run_files(app.profile, card.fingerprint, {card.id}), card.fingerprint);
    }

    const std::size_t before = selected;
    Menu::handle(input);
    // With keys, moving along the tabs opens them, and moving up to them lands on the open one.
    if (selected >= groups_.size() || selected == before ||
        (input.type != Input::KeyDown && input.type != Input::PadDown))
        return;
    if (before < groups_.size()) turn_to(selected, 0);
    selected = group_;
}

bool LevelSelect::update(double seconds, bool /*on_top*/) {
    app.tune = Tune::Map;
    if ((since_refresh_ += seconds) < seconds_between_refreshes) return false;
    since_refresh_ = 0;
    return refresh();
}

std::vector<Button> LevelSelect::buttons() {
    std::vector<Button> all;
    const auto tabs = static_cast<float>(groups_.size());
    const float pitch = std::min(202.F, 1212 / tabs);
    for (std::size_t n = 0; n < groups_.size(); ++n) {
        const Rect rect{645 - pitch * tabs / 2 + pitch * static_cast<float>(n), 92, pitch - 10, 42};
        all.push_back({.label = groups_[n].title,
                       .rect = rect,
                       .choose = [this, n] { turn_to(n, 0); },
                       .draw =
                           [this, n, rect](Canvas& canvas, Rect, bool on) {
                               draw_button(canvas, rect, on);
                               if (n == group_ && !on) canvas.fill(rect.grown(-2.5F), ink::barn, 11.5F);
                               draw_fitted(canvas, groups_[n].title, rect.centre(), 19, rect.w - 12,
                                           n == group_ && !on ? ink::white : ink::outline, Align::Centre);
                           }});
    }
    for (std::size_t n = 0; n < cards_.size(); ++n) {
        const Rect rect = card_place(n);
        all.push_back(
            {.label = cards_[n].title.shown(),
             .rect = rect,
             .choose = [this, path = cards_[n].path] { chosen_(path); },
             .draw = [this, n, rect](Canvas& canvas, Rect, bool on) { draw_card(canvas, cards_[n], rect, on); }});
    }
    all.push_back({tr("Back"), {39, 652, 150, 42}, [this] { app.close(); }});
    pager_.add_button(all, groups_[group_].levels.size(), {1041, 652, 200, 42}, [this] { refresh(); });
    return all;
}

void LevelSelect::draw_card(Canvas& canvas, const Card& card, Rect rect, bool selected_now) const {
    draw_button(canvas, rect, selected_now);
    const Rect picture = card_picture(rect);
    canvas.fill(picture.grown(2), ink::outline);
    if (card.picture) canvas.commands.emplace_back(Inset{card.picture, picture});
    if (!card.picture)
        draw_fitted(canvas, tr("This level has errors"), picture.centre(), 18, picture.w - 12, ink::cream,
                    Align::Centre);

    if (!best_run_files(app.profile, card.fingerprint, {card.id}).empty())
        draw_watch_tag(canvas, picture, app.pad_in_use);

    const Record record = app.profile.record_on(card.fingerprint);
    const std::string best = card.pack_levels > 0 ? trn("A pack of {n} level", "A pack of {n} levels", card.pack_levels)
                             : is_scene_done(app.profile, card.id) ? tr_in("a scene of the course", "Done")
                                                                   : record_text(record);
    draw_fitted(canvas, card.title.shown(), {rect.x + 14, rect.y + 185}, 19, 220, ink::outline);
    // Translators: the time to beat for a gold medal.
    canvas.text(best.empty() && card.par > 0 ? tr("par {time}", {{"time", clock_text(card.par)}}) : best,
                {rect.x + 14, rect.y + 210}, 15, best.empty() ? ink::soft : ink::outline);
    if (card.par > 0)
        canvas.sprite({medal_art(medal_for(shown(record).ticks, card.par)), {rect.right() - 56, rect.y + 173, 46, 46}});
}

void LevelSelect::draw_behind(Canvas& canvas) {
    app.draw_page(canvas, tr(heading_));
    if (groups_.size() > 1)
        draw_keys_footer(canvas, app.pad_in_use ? tr("A: choose      LB, RB: group      B: back")
                                                : tr("Enter: choose      Tab: next group      Esc: back"));
    if (!cards_.empty()) return;
    const std::filesystem::path& own = groups_[group_].own_folder;
    draw_sign(canvas, {290, 270, 700, 200});
    canvas.text(tr("Nothing here yet"), {640, 316}, 26, ink::outline, Align::Centre);
    draw_paragraph(canvas,
                   has_browser_words() ? tr("Make a level with the editor, or choose one with Open a file and keep it.")
                                       : tr("Make a level with the editor, or drop a level file into\n{folder}",
                                            {{"folder", (own.empty() ? app.profile.levels_folder() : own).string()}}),
                   {640, 350}, 640, 17, ink::soft, Align::Centre);
}

}  // namespace coop
