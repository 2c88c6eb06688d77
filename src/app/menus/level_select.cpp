#include "app/menus/level_select.hpp"

#include <algorithm>
#include <utility>

#include "app/campaign/goals.hpp"
#include "app/packs/packs.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/sharing/links.hpp"
#include "lab/course/course_screen.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"

namespace coop {
namespace {

constexpr double seconds_between_refreshes = 0.5;

std::string record_text(const Record& record) {
    const Best best = shown(record);
    if (best == Best{}) return record.finished ? tr("Finished, with no time") : "";
    const std::string text = best.ticks > 0 ? clock_text(best.ticks) : tr("best {score}", {{"score", best.score}});
    // Translators: {best} is a time or a score that was set with an assist on.
    return record.unaided == Best{} ? tr("{best}  assisted", {{"best", text}}) : text;
}

std::string gold_text(const Standards& standards) {
    const std::int64_t gold = standards.mark_for(Medal::Gold);
    if (!standards.has_medals()) return " ";
    if (standards.by_score) return tr("Gold score: {score}", {{"score", gold}});
    // Translators: the time to beat for a gold medal.
    return tr("par {time}", {{"time", clock_text(static_cast<std::int32_t>(gold))}});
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
    auto canvas = std::make_shared<Canvas>();
    const Rect area = canvas->area;
    const float zoom =
        std::clamp(std::max(area.w / View{}.size(level.bounds.w), area.h / View{}.size(level.bounds.h)), 1.5F, 3.F);
    const Box window = View{{}, zoom}.covering(area);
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
        turn_to(group);
        select(button_of_[index]);
        read_in_sight(false);
        return;
    }
}

LevelSelect::LevelSelect(App& app, std::string heading, std::function<std::vector<LevelGroup>()> list, Chosen chosen)
    : AppMenu(app), heading_(std::move(heading)), list_(std::move(list)), chosen_(std::move(chosen)) {
    groups_ = list_();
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
        card.standards = standards_of(*loaded.level);
        card.picture = thumbnail(*loaded.level);
    }
    card.has_errors = !card.picture;
    return card;
}

bool LevelSelect::refresh() {
    const std::vector<LevelGroup> before = std::exchange(groups_, list_());
    group_ = std::min(group_, groups_.size() - 1);
    const bool is_same_list = std::ranges::equal(before, groups_, {}, &LevelGroup::levels, &LevelGroup::levels);
    return read_in_sight(true) || !is_same_list;
}

bool LevelSelect::read_in_sight(bool checks_files) {
    const std::vector<Button> all = buttons();
    const std::vector<std::filesystem::path>& levels = groups_[group_].levels;
    bool has_read = false;
    for (std::size_t n = 0; n < levels.size(); ++n) {
        const auto known = cards_.find(levels[n]);
        if (!all[button_of_[n]].rect.overlaps(app.display.area.grown(least_target))) {
            if (known != cards_.end()) known->second.picture.reset();
            continue;
        }
        const bool is_whole = known != cards_.end() && (known->second.picture || known->second.has_errors);
        if (is_whole && !checks_files) continue;
        std::error_code ignored;
        const auto time = last_write_time(levels[n], ignored);
        if (is_whole && known->second.changed == time) continue;
        cards_[levels[n]] = card_for(levels[n], time);
        has_read = true;
    }
    return has_read;
}

void LevelSelect::turn_to(std::size_t group) {
    group_ = group;
    cards_.clear();
    refresh();
}

std::vector<std::string> LevelSelect::best_runs_of(const Card& card) const {
    return card.fingerprint == 0 ? std::vector<std::string>{}
                                 : best_run_files(app.profile, card.fingerprint, {card.id});
}

void LevelSelect::handle(const Input& input) {
    if (const int way = input.group_turn(); way != 0) {
        turn_to((group_ + (way < 0 ? groups_.size() - 1 : 1)) % groups_.size());
        select(selected < groups_.size() ? group_ : groups_.size());
        return app.sounds.push_back({Cue::Move});
    }
    if (asks_to_watch(app, input)) {
        // The selection is on a level's card, or on the button under it.
        const auto after =
            static_cast<std::size_t>(std::ranges::upper_bound(button_of_, selected) - button_of_.begin());
        const auto card = after == 0 ? cards_.end() : cards_.find(groups_[group_].levels[after - 1]);
        if (card != cards_.end() && !best_runs_of(card->second).empty())
            return watch_best_run(app, best_runs_of(card->second), card->second.fingerprint);
    }

    const std::size_t before = selected;
    Menu::handle(input);
    // With keys, moving along the tabs opens them, and moving up to them lands on the open one.
    if (selected >= groups_.size() || selected == before ||
        (input.type != Input::KeyDown && input.type != Input::PadDown))
        return;
    if (before < groups_.size()) return turn_to(selected);
    selected = group_;
}

bool LevelSelect::update(double seconds, bool /*on_top*/) {
    app.tune = Tune::Map;
    if ((since_refresh_ += seconds) < seconds_between_refreshes) return false;
    since_refresh_ = 0;
    return refresh();
}

Element LevelSelect::face_of(const Card& card) const {
    const Record record = app.profile.record_on(card.fingerprint);
    const std::string best = card.pack_levels > 0 ? trn("A pack of {n} level", "A pack of {n} levels", card.pack_levels)
                             : is_scene_done(app.profile, card.id) ? tr_in("a scene of the course", "Done")
                                                                   : record_text(record);
    const std::string note = card.has_errors ? tr("This level has errors")
                             : !best.empty() ? best
                                             : gold_text(card.standards);
    const Element medal =
        card.standards.has_medals() ? icon_of(medal_art(medal_for(record, card.standards)), 26) : Element();
    return column(
        {framed(card.picture, 400), excerpt(card.title.shown(), TextStyle::Label, ink::outline, Align::Left),
         line({paragraph(note, TextStyle::Note, card.has_errors ? ink::barn : ink::outline, Align::Left), medal}, 2)},
        2);
}

Element LevelSelect::nothing_here() const {
    const std::filesystem::path& own = groups_[group_].own_folder;
    return empty_list(has_browser_words()
                          ? tr("Make a level with the editor, or choose one with Open a file and keep it.")
                          : tr("Make a level with the editor, or drop a level file into\n{folder}",
                               {{"folder", (own.empty() ? app.profile.levels_folder() : own).string()}}));
}

Page LevelSelect::page() {
    std::vector<Button> tabs;
    for (std::size_t n = 0; n < groups_.size(); ++n)
        tabs.push_back({.label = groups_[n].title, .choose = [this, n] { turn_to(n); }, .is_open = n == group_});
    Elements cells;
    button_of_.clear();
    std::size_t count = tabs.size();
    for (const std::filesystem::path& path : groups_[group_].levels) {
        button_of_.push_back(count++);
        const auto known = cards_.find(path);
        if (known == cards_.end()) {
            // Until it is read, a level has a blank card that costs next to nothing to lay out.
            const float words = 2 * line_spacing * app.display.size_of(TextStyle::Label);
            cells.push_back(card({path.stem().string(), {}, [this, path] { chosen_(path); }},
                                 column({framed(nullptr, 400), drawing(words, [](Canvas&, Rect) {})}, 2)));
            continue;
        }
        const Card& read = known->second;
        cells.push_back(card({read.title.shown(), {}, [this, path] { chosen_(path); }}, face_of(read)));
        if (const std::vector<std::string> runs = best_runs_of(read); !runs.empty()) {
            const auto watch = [this, runs, level = read.fingerprint] { watch_best_run(app, runs, level); };
            cells.back() = column({cells.back(), Button{watch_label(app.device), {}, watch}}, 5);
            ++count;
        }
    }
    const Element levels =
        cells.empty() ? nothing_here() : gallery(std::move(cells), app.display.is_small() ? 160 : 260);
    return {.heading = tr(heading_),
            .body = at_most(1244, column({tab_bar(std::move(tabs)), levels}, 14)),
            .footer = groups_.size() == 1
                          ? ""
                          : footer_for(app.device, tr("Enter: choose      Tab: next group      Esc: back"),
                                       tr("A: choose      LB, RB: group      B: back")),
            .has_back = true,
            .at_top = true};
}

void LevelSelect::draw(Canvas& canvas) {
    // A card that has been read may be of another height, and so bring more into sight.
    for (int round = 0; round < 3 && read_in_sight(false);) ++round;
    Menu::draw(canvas);
}

void LevelSelect::draw_behind(Canvas& canvas) { app.draw_farm(canvas); }

}  // namespace coop
