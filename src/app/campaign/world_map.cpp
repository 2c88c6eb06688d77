#include "app/campaign/world_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>
#include <utility>

#include "app/campaign/farm_screen.hpp"
#include "app/campaign/map_art.hpp"
#include "app/campaign/world_run.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/players.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float widest_map = 1244;

Element tally(const Canvas& canvas, Art icon, std::ptrdiff_t have, std::ptrdiff_t of) {
    const float size = canvas.size_of(TextStyle::Label), height = 1.8F * size;
    const std::string text = fmt::format("{} / {}", have, of);
    const float width = canvas.measure(text, size) + height + 18;
    return with_width(width, picture(width / height, width, [=](Canvas& on, Rect rect) {
                          on.fill(rect, ink::outline.faded(0.85F), rect.h / 2);
                          on.sprite({icon, {rect.x + 8, rect.y + 4, rect.h - 8, rect.h - 8}});
                          on.text(text, {rect.x + rect.h + 5, rect.centre().y}, size, ink::cream);
                      }));
}

}  // namespace

void WorldMap::come_to_top() {
    const bool first_time = campaign_.empty();
    campaign_ = read_worlds();
    farm_ = farm_on(campaign_);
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
    const auto first_open = std::ranges::find(world().stops, true, &Stop::open);
    destination_stop_ =
        first_open == world().stops.end() ? 0 : static_cast<std::size_t>(first_open - world().stops.begin());
    fitted_to_ = {};
    fit_map();
    show_stop(selected = std::min(stop, world().stops.size() - 1));
    chicken_ = destination_;
}

void WorldMap::fit_map() {
    const Canvas& canvas = app.display;
    if (std::exchange(fitted_to_, canvas.area) == canvas.area) return;
    // What the bar above and the card below usually take.
    const float taken = !canvas.is_small() ? 320 : canvas.area.w > canvas.area.h ? 190 : 404;
    const float width = std::min(widest_map, canvas.area.w - 2 * page_margin(canvas)), room = canvas.area.h - taken;
    const auto in_height = [&](float height) {
        return lay_out_map(world().main_stops, world().stops.size() - world().main_stops, width,
                           std::min(height, 560.F));
    };
    const float left_by_farm = room - height_of(farmland(), canvas, width);
    layout_ = in_height(left_by_farm);
    // The card's last lines can wait to be scrolled to.
    farm_fits_ = layout_.height <= left_by_farm + 50;
    if (!farm_fits_) layout_ = in_height(room);
    land_ = paint_land(world(), canvas.area, is_finale());
    chicken_ = destination_ = layout_.stops[destination_stop_];
}

void WorldMap::turn(int way) {
    if (way < 0 ? world_ == 0 : world_ + 1 == campaign_.size()) return;
    way < 0 ? show_world(world_ - 1, campaign_[world_ - 1].main_stops - 1) : show_world(world_ + 1, 0);
    app.sounds.push_back({Cue::Move});
}

void WorldMap::show_stop(std::size_t index) {
    stop_ = index;
    const Stop& stop = world().stops[index];
    best_runs_ = best_run_files(app.profile, stop.fingerprint, stop.ids.empty() ? std::vector{stop.id} : stop.ids);
    const Loaded loaded = load(world().stops[index]);
    picture_ = loaded.level ? thumbnail(*loaded.level) : nullptr;
    if (world().stops[index].open) destination_ = layout_.stops[destination_stop_ = index];
}

void WorldMap::handle(const Input& input) {
    if (campaign_.empty()) return Menu::handle(input);
    if (const int way = input.group_turn(); way != 0) return turn(way);
    if (!best_runs_.empty() && asks_to_watch(app, input)) return watch();
    Menu::handle(input);
    // A finger may be about to scroll, so where it lands changes nothing yet.
    if (app.device != Device::Touch && selected < world().stops.size() && selected != stop_) show_stop(selected);
}

// A finger cannot hover, so its first tap on a level only shows that level's card.
void WorldMap::choose_stop(std::size_t index) {
    if (app.device == Device::Touch && index != stop_) return show_stop(index);
    play(world().stops[index]);
}

void WorldMap::watch() { watch_best_run(app, best_runs_, world().stops[stop_].fingerprint); }

// Left and right follow the path, and run on into the next world. Up is the hard levels, and down the buttons.
void WorldMap::move(Point way, const std::vector<Button>& all) {
    if (campaign_.empty()) return;
    const std::size_t main = world().main_stops, stops = world().stops.size(), before = selected;
    const auto nearest_of = [&](std::size_t from, std::size_t to) {
        const auto gap = [&](std::size_t n) { return std::abs(layout_.stops[n].along - layout_.stops[before].along); };
        return from == to ? before : std::ranges::min(std::views::iota(from, to), {}, gap);
    };
    if (selected >= stops) {
        // The buttons are gone through in order, as they are both under the map and over it.
        selected = way.x + way.y > 0                ? std::min(selected + 1, all.size() - 1)
                   : selected == stops || way.y < 0 ? stop_
                                                    : selected - 1;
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
    if (!stop.open && &stop == &world().stops.front() && world().levels_needed > 0) {
        // Translators: {world} is the name of the first world.
        return trn("Finish {n} more level in {world} to open this world.",
                   "Finish {n} more levels in {world} to open this world.", world().levels_needed,
                   {{"world", campaign_.front().title}});
    }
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

std::optional<Button> WorldMap::extra_button() {
    // Translators: play all of a world's levels against one clock.
    return Button{tr("Run the whole world"), {}, [this] { offer_world_run(app, world()); }};
}

Element WorldMap::top_bar() {
    const Canvas& canvas = app.display;
    const Element leave = arrow_button({tr("Back"), {}, [this] { back(); }}, -1);
    const Element before =
        world_ > 0 ? arrow_button({tr("Previous world"), {}, [this] { turn(-1); }}, -1) : space(least_target);
    const Element after = world_ + 1 < campaign_.size() ? arrow_button({tr("Next world"), {}, [this] { turn(1); }}, 1)
                                                        : space(least_target);
    const auto brief = [&](const std::string& text, TextStyle style) {
        return heading(canvas.shortened(text, canvas.size_of(style), 30 * canvas.size_of(style)), style);
    };
    const Element name =
        line({before, column({brief(world().title, TextStyle::Heading), brief(credit(), TextStyle::Label)}, 0), after});
    const Element won = tally(canvas, {"exit-open"}, std::ranges::count(world().stops, true, &Stop::finished),
                              std::ssize(world().stops));
    const Element home =
        world().chicks > 0 ? tally(canvas, {"chick"}, world().chicks_home, world().chicks) : space(won.width);
    const Element hats = with_width(
        least_target,
        farm_ ? card({tr("Hats"), {}, [this] { app.open<FarmScreen>(); }}, icon_of({"hat-straw"}, 28)) : space());
    // A small page has a button of its own in the top right corner.
    if (canvas.area.w >= 760 * canvas.text_scale)
        return line({leave, hats, won, at_most(440, name), home, space(2 * least_target + usual_gap)});
    if (3 * least_target + won.width + home.width + 4 * usual_gap > canvas.area.w)
        return column({line({leave, won, space()}), name, line({space(), home, hats})}, 4);
    return column({line({leave, hats, space(), won, home, space(least_target)}, 4), name}, 4);
}

Element WorldMap::island() {
    return Element([this](const Canvas&, Rect across, Layout& layout) {
        const float width = std::min(across.w, widest_map);
        const Rect map{across.centre().x - width / 2, across.y, width, layout_.height};
        layout.pictures.push_back({map, [this](Canvas& canvas, Rect rect) {
                                       draw_paths(canvas, world(), layout_, rect.corner(), is_finale());
                                       corner_ = rect.corner();
                                   }});
        for (std::size_t n = 0; n < world().stops.size(); ++n) {
            layout.buttons.push_back(
                {.label = LevelName{world().stops[n].name, world().stops[n].hint}.shown(),
                 .rect = around(map.corner() + layout_.point_at(layout_.stops[n]), stop_size, stop_size),
                 .choose = [this, n] { choose_stop(n); },
                 .draw =
                     [this, n](Canvas& canvas, Rect rect, bool on) {
                         draw_stop(canvas, world(), n, rect.centre(), is_finale(),
                                   app.device == Device::Touch ? n == stop_ : on);
                     }});
        }
        return map.h;
    });
}

Element WorldMap::farmland() {
    if (!farm_) return {};
    return Element([this, view = farm_view(*farm_)](const Canvas& canvas, Rect across, Layout& layout) {
        across.h = view.place(canvas, across, layout);
        layout.buttons.push_back({.label = tr("Farm and hats"),
                                  .rect = across,
                                  .choose = [this] { app.open<FarmScreen>(); },
                                  .draw =
                                      [](Canvas& on, Rect rect, bool is_selected) {
                                          if (is_selected) on.frame(rect, ink::white, 3);
                                      }});
        return across.h;
    });
}

Page WorldMap::page() {
    if (campaign_.empty()) return {.heading = tr("No campaign is installed."), .has_back = true};
    fit_map();
    const Stop& stop = world().stops[stop_];
    const bool has_other_worlds = campaign_.size() > 1;
    Elements under;
    if (std::optional<Button> extra = extra_button()) under.emplace_back(std::move(*extra));
    if (!best_runs_.empty()) under.emplace_back(Button{watch_label(app.device), {}, [this] { watch(); }});
    under.emplace_back(players_button(app));
    const float least_width = under.size() > 2 ? 295 : 380;
    under.push_back(
        footnote(footer_for(app.device, has_other_worlds ? tr("Enter: play      Tab: next world      Esc: back") : "",
                            has_other_worlds ? tr("A: play      LB, RB: world      B: back") : "",
                            tr("Tap a level to see it, and again to play"))));
    const Element farm = farm_ ? at_most(widest_map / app.display.text_scale, farmland()) : Element();
    const Element map = column({island(),
                                at_most(widest_map, column({stop_card(app.display, stop, picture_, note_on(stop)),
                                                            gallery(std::move(under), least_width)},
                                                           6)),
                                farm_fits_ ? Element() : farm},
                               4);
    const Element top = column({at_most(widest_map, top_bar()), farm_fits_ ? farm : Element()}, 0);
    // What is over the map is laid out first, but its buttons come after the stops.
    return {.body = Element([top, map](const Canvas& canvas, Rect across, Layout& layout) {
                Layout above;
                const float height = top.place(canvas, across, above) + 4;
                const float below = map.place(canvas, across + Point{0, height}, layout);
                layout.add(std::move(above));
                return height + below;
            }),
            .at_top = true};
}

void WorldMap::draw_behind(Canvas& canvas) {
    if (campaign_.empty()) return app.draw_farm(canvas);
    fit_map();
    canvas.commands.emplace_back(Inset{land_, canvas.area});
}

void WorldMap::draw(Canvas& canvas) {
    corner_.reset();
    Menu::draw(canvas);
    if (!corner_ || std::ranges::none_of(world().stops, &Stop::open)) return;
    const float size = canvas.is_small() ? 44 : 58;
    const Art art =
        is_animated() ? Art{"chicken-run", static_cast<int>(std::fmod(seconds_walked_ * 14, 4))} : Art{"chicken-idle"};
    const Rect body = around(*corner_ + layout_.point_at(chicken_) - Point{0, 14 + 0.42F * size}, size, size);
    draw_in_hat(canvas, {.art = art, .to = body, .flip = faces_left_}, hat_with_id(app.profile.settings.hat));
}

}  // namespace coop
