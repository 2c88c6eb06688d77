#include "app/campaign/world_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>
#include <utility>

#include "app/campaign/map_art.hpp"
#include "app/campaign/world_run.hpp"
#include "app/menus/level_select.hpp"
#include "app/replays/replay_list.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

Button world_arrow(std::string label, float x, bool points_left, std::function<void()> choose) {
    const Rect rect = around({x, 46}, 52, 44);
    return {.label = std::move(label),
            .rect = rect,
            .choose = std::move(choose),
            .draw = [=](Canvas& canvas, Rect, bool on) {
                draw_button(canvas, rect, on);
                canvas.sprite({.art = {"arrow"}, .to = around(rect.centre(), 26, 26), .flip = points_left});
            }};
}

Rect stop_rect(const MapLayout& layout, std::size_t stop) {
    return around(layout.point_at(layout.stops[stop]), 68, 68);
}

void draw_tally(Canvas& canvas, float x, Art icon, int have, int of) {
    canvas.fill({x, 26, 140, 40}, ink::outline.faded(0.85F), 20);
    canvas.sprite({icon, {x + 10, 31, 30, 30}});
    canvas.text(fmt::format("{} / {}", have, of), {x + 86, 46}, 19, ink::cream, Align::Centre);
}

}  // namespace

void WorldMap::come_to_top() {
    const bool first_time = campaign_.empty();
    campaign_ = read_worlds();
    edition_ = app.profile.edition();
    if (campaign_.empty()) return;
    const Stop* focus = find_stop(campaign_, std::exchange(app.map_focus, ""));
    if (focus == nullptr && first_time) focus = stop_to_continue_at(campaign_);
    std::size_t world = std::min(world_, campaign_.size() - 1), stop = stop_;
    for (std::size_t w = 0; w < campaign_.size(); ++w) {
        for (std::size_t s = 0; s < campaign_[w].stops.size(); ++s) {
            if (&campaign_[w].stops[s] == focus) std::tie(world, stop) = std::pair(w, s);
        }
    }
    // Back in the same world, the chicken walks on from where it stood.
    const std::optional<MapPlace> stood = !first_time && world == world_ ? std::optional(chicken_) : std::nullopt;
    show_world(world, stop);
    chicken_ = stood.value_or(chicken_);
}

void WorldMap::show_world(std::size_t index, std::size_t stop) {
    world_ = index;
    fill_in(campaign_[index]);
    layout_ = lay_out_map(world().main_stops, world().stops.size() - world().main_stops);
    land_ = paint_land(world(), layout_, is_finale());
    const auto first_open = std::ranges::find(world().stops, true, &Stop::open);
    destination_ = first_open == world().stops.end()
                       ? MapPlace{}
                       : layout_.stops[static_cast<std::size_t>(first_open - world().stops.begin())];
    show_stop(selected = std::min(stop, world().stops.size() - 1));
    chicken_ = destination_;
}

void WorldMap::turn(int way) {
    if (way < 0 ? world_ == 0 : world_ + 1 == campaign_.size()) return;
    way < 0 ? show_world(world_ - 1, campaign_[world_ - 1].main_stops - 1) : show_world(world_ + 1, 0);
    app.sounds.push_back({Cue::Move});
}

void WorldMap::show_stop(std::size_t index) {
    stop_ = index;
    const Stop& stop = world().stops[index];
    std::vector<std::string> ids = stop.formerly;
    ids.push_back(stop.id);
    best_runs_ = best_run_files(app.profile, stop.fingerprint, ids);
    const Loaded loaded = load(world().stops[index]);
    picture_ = loaded.level ? thumbnail(*loaded.level) : nullptr;
    if (world().stops[index].open) destination_ = layout_.stops[index];
}

void WorldMap::handle(const Input& input) {
    if (campaign_.empty()) return Menu::handle(input);
    if (const int way = input.group_turn(); way != 0) return turn(way);
    if (const Stop& stop = world().stops[stop_]; !best_runs_.empty() && asks_to_watch(app, input, stop_picture, true))
        return watch_best_run(app, best_runs_, stop.fingerprint);
    // A finger cannot hover, so its first tap on a level only shows that level's card.
    const auto is_other_stop = [&](std::size_t n) { return n != stop_ && stop_rect(layout_, n).holds(input.at); };
    const bool only_shows = has_touch_words() && input.type == Input::PointerDown &&
                            std::ranges::any_of(std::views::iota(std::size_t{0}, world().stops.size()), is_other_stop);
    Menu::handle(only_shows ? Input{.type = Input::PointerMove, .at = input.at} : input);
    if (selected < world().stops.size() && selected != stop_) show_stop(selected);
}

// Left and right follow the path, and run on into the next world. Up is the hard levels, and down the buttons.
void WorldMap::move(Point way, const std::vector<Button>& all) {
    if (campaign_.empty()) return;
    const std::size_t main = world().main_stops, stops = world().stops.size(), before = selected;
    const auto nearest_of = [&](std::size_t from, std::size_t to) {
        const auto gap = [&](std::size_t n) { return std::abs(layout_.stops[n].along - layout_.stops[before].along); };
        return from == to ? before : std::ranges::min(std::views::iota(from, to), {}, gap);
    };
    if (selected >= stops) {
        if (way.y == 0) return Menu::move(way, all);
        selected = stop_;
    } else if (way.y < 0) {
        if (selected < main) selected = nearest_of(main, stops);
    } else if (way.y > 0) {
        selected = selected < main ? stops : nearest_of(0, main);
    } else if (way.x < 0) {
        if (selected == 0) return turn(-1);
        if (selected != main) --selected;
    } else {
        if (selected + 1 == main) return turn(1);
        if (selected + 1 < stops) ++selected;
    }
    if (selected != before) app.sounds.push_back({Cue::Move});
}

bool WorldMap::update(double seconds, bool on_top) {
    if (on_top && edition_ != app.profile.edition()) come_to_top();  // Another window has won a level.
    app.tune = Tune::Map;
    if (!is_animated()) return false;
    const float was_at = layout_.point_at(chicken_).x;
    chicken_ = walked(chicken_, destination_, static_cast<float>(std::min(seconds, 0.05)));
    if (const float x = layout_.point_at(chicken_).x; x != was_at) faces_left_ = x < was_at;
    seconds_walked_ += seconds;
    return true;
}

void WorldMap::play(const Stop& stop) {
    stop.open ? static_cast<void>(open_level(app, stop.path)) : app.tell(note_on(stop));
}

std::string WorldMap::note_on(const Stop& stop) const {
    const Stop* before = stop_before(campaign_, stop.id);
    if (!stop.open && before != nullptr)
        return tr("Finish {level} to open this level.",
                  {{"level", isolated(LevelName{before->name, before->hint}.shown())}});
    if (!stop.open) {
        return tr("Bring home this world's chicks to open this hard level: {count} of {needed} so far.",
                  {{"count", world().chicks_home}, {"needed", stop.chicks_needed}});
    }
    if (const Stop* next = stop_after(campaign_, stop.id); next != nullptr && !next->open) {
        return &stop == &world().stops[world().main_stops - 1]
                   ? tr("Win here to open the next world.")
                   : tr("Win here to open {level}.", {{"level", isolated(LevelName{next->name, next->hint}.shown())}});
    }
    for (const Stop& other : world().stops) {
        if (!other.hard || other.open) continue;
        return trn("Bring home {n} more chick to open a hard level.",
                   "Bring home {n} more chicks to open a hard level.", other.chicks_needed - world().chicks_home);
    }
    return "";
}

std::optional<Button> WorldMap::corner_button(Rect rect) {
    return Button{tr("Run the whole world"), rect, [this] { offer_world_run(app, world()); }};
}

std::vector<Button> WorldMap::buttons() {
    const Button leave{tr("Back"), {39, 672, 150, 38}, [this] { app.close(); }};
    if (campaign_.empty()) return {leave};
    std::vector<Button> all;
    for (std::size_t n = 0; n < world().stops.size(); ++n) {
        const Point at = layout_.point_at(layout_.stops[n]);
        all.push_back({.label = LevelName{world().stops[n].name, world().stops[n].hint}.shown(),
                       .rect = stop_rect(layout_, n),
                       .choose = [this, n] { play(world().stops[n]); },
                       .draw = [this, n, at](Canvas& canvas, Rect,
                                             bool on) { draw_stop(canvas, world(), n, at, is_finale(), on); }});
    }
    all.push_back(leave);
    // Translators: play all of a world's levels against one clock.
    if (std::optional<Button> corner = corner_button({961, 672, 280, 38})) all.push_back(std::move(*corner));
    if (world_ > 0) all.push_back(world_arrow(tr("Previous world"), 450, true, [this] { turn(-1); }));
    if (world_ + 1 < campaign_.size()) all.push_back(world_arrow(tr("Next world"), 830, false, [this] { turn(1); }));
    return all;
}

void WorldMap::draw_behind(Canvas& canvas) {
    if (campaign_.empty()) {
        app.draw_farm(canvas, 0.45F);
        return draw_heading(canvas, tr("No campaign is installed."), screen.centre(), 30);
    }
    canvas.commands.emplace_back(Inset{land_, screen});
    const float size = size_to_fit(canvas, world().title, 40, 310);
    draw_heading(canvas, canvas.shortened(world().title, size, 310), {640, 46}, size);
    const auto finished = std::ranges::count(world().stops, true, &Stop::finished);
    draw_tally(canvas, 39, {"exit-open"}, static_cast<int>(finished), static_cast<int>(world().stops.size()));
    if (world().chicks > 0) draw_tally(canvas, 1101, {"chick"}, world().chicks_home, world().chicks);
    draw_stop_card(canvas, world().stops[stop_], picture_, note_on(world().stops[stop_]));
    if (!best_runs_.empty()) draw_watch_tag(canvas, stop_picture, app.pad_in_use);
    if (campaign_.size() == 1 && !world().has_boss) return;  // There is no other world to turn to.
    draw_keys_footer(canvas,
                     app.pad_in_use ? tr("A: play      LB, RB: world      B: back")
                                    : tr("Enter: play      Tab: next world      Esc: back"),
                     tr("Tap a level to see it, and again to play"));
}

void WorldMap::draw(Canvas& canvas) {
    Menu::draw(canvas);
    if (campaign_.empty() || std::ranges::none_of(world().stops, &Stop::open)) return;
    const Art art =
        is_animated() ? Art{"chicken-run", static_cast<int>(std::fmod(seconds_walked_ * 14, 4))} : Art{"chicken-idle"};
    canvas.sprite({.art = art, .to = around(layout_.point_at(chicken_) - Point{0, 38}, 58, 58), .flip = faces_left_});
}

}  // namespace coop
