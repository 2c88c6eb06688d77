#include "lab/lab.hpp"

#include "lab/inspector.hpp"
#include "lab/moves.hpp"
#include "lab/panels.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"

namespace coop {
namespace {

bool suits_all_pairs(const Level& level) { return level.things.size() <= most_for_all_pairs; }

/// The grid changes a cell size that is far too large or small for a tick's boxes, so this runs a tick to find out.
Fixed cell_the_grid_uses(const ComparedRun& timeline, Fixed asked_for) {
    State state = timeline.now().tick == timeline.first().tick ? timeline.now() : timeline.before();
    Scratch scratch{.cell = asked_for};
    Keys keys = key::none;
    for (const Player& player : timeline.now().players) keys |= keys_for(player.id, player.held);
    step(timeline.level(), state, keys, scratch);
    return scratch.movers.empty() ? asked_for : scratch.grid.cell();
}

std::optional<Layer> layer_for(int key) {
    if (key == scan::letter('h')) return Layer::Keys;
    int digit = 0;
    for (const Layer layer : numbered_layers) {
        if (key == scan::digit(++digit)) return layer;
    }
    return std::nullopt;
}

}  // namespace

Lab::Reply Lab::handle(const Input& input, ComparedRun& timeline) {
    if (input.type == Input::PointerMove || input.type == Input::PointerDown) pointer_ = input.at;
    if (std::optional<PanelLink> link; dock_.handle(input, link))
        return link && link->layer ? toggle(*link->layer)
                                   : Reply{.taken = true, .go_to = link ? link->tick : std::nullopt};
    if (pan_zoom.handle(input, shown_, area_, timeline.level().bounds)) {
        shown_ = pan_zoom.apply(camera_, subject_at_, area_);  // Several moves may come between two frames.
        return {.taken = true};
    }
    if (input.type == Input::PointerDown) {
        if (!inspect_at(timeline, shown_.pick(input.at), static_cast<Fixed>(8.F * pixel / shown_.zoom)))
            inspected_ = nothing;
        return {.taken = true};
    }
    return input.type == Input::KeyDown && !input.repeat ? press(input.code, timeline) : Reply{};
}

Lab::Reply Lab::toggle(Layer layer) {
    layers.set(layer, !layers.has(layer));
    dock_.reconsider();
    return {.taken = true, .toggled = layer};
}

Lab::Reply Lab::press(int key, ComparedRun& timeline) {
    if (const std::optional<Layer> layer = layer_for(key)) return toggle(*layer);
    Reply reply{.taken = true};
    if (key == scan::letter('g')) reply.message = switch_broadphase(timeline.level());
    if (key == scan::left_bracket) reply.message = change_cell(timeline, -1);
    if (key == scan::right_bracket) reply.message = change_cell(timeline, 1);
    if (reply.message.empty()) return {};
    layers.set(Layer::Cost, true);
    costs_.reset();
    rerun_tick(timeline);
    return reply;
}

bool Lab::inspect_at(const ComparedRun& timeline, Vec place, Fixed reach) {
    const ThingId id = thing_at({timeline.level(), timeline.before(), timeline.now()}, timeline.scratch, place, reach);
    if (id == nothing) return false;
    const auto chickens = static_cast<ThingId>(timeline.now().players.size());
    const auto is_here = [&](ThingId chicken) {
        return overlaps(grown(unit_box(place), reach), box_of(timeline.level(), timeline.now(), chicken));
    };
    if (id < chickens && inspected_ < chickens && is_here(inspected_)) {
        inspected_ = (inspected_ + 1) % chickens;
        while (!is_here(inspected_)) inspected_ = (inspected_ + 1) % chickens;
    } else {
        inspected_ = id;
    }
    layers.set(Layer::Inspect, true);
    return true;
}

std::string Lab::switch_broadphase(const Level& level) {
    if (suits_all_pairs(level)) {
        all_pairs_ = !all_pairs_;
        return all_pairs_ ? tr("Testing all pairs") : tr("Using the grid");
    }
    const std::uint64_t things = level.things.size();
    return trn("Too many for all pairs: {n} thing would take {checks} checks a tick. The limit is {limit} things.",
               "Too many for all pairs: {n} things would take {checks} checks a tick. The limit is {limit} things.",
               things,
               {{"n", count_text(things)},
                {"checks", count_text(things * (things - 1) / 2)},
                {"limit", count_text(most_for_all_pairs)}});
}

std::string Lab::change_cell(const ComparedRun& timeline, int way) {
    const Level& level = timeline.level();
    const Fixed now = cell_asked_for(level);
    Fixed next = now;
    const auto consider = [&](Fixed size) {
        if (sign(size - now) == way && (next == now || sign(next - size) == way)) next = size;
    };
    for (const Fixed size : cell_sizes) consider(size);
    consider(level.cell);
    cell = next == level.cell ? 0 : next;
    if (const Fixed used = cell_the_grid_uses(timeline, next); used != next) {
        const Placeholder size{"size", pixels_text(used)}, asked{"asked", pixels_text(next)};
        return used < next
                   ? tr("Cell size {size} px: the grid finds {asked} px too large for these boxes", {size, asked})
                   : tr("Cell size {size} px: the grid finds {asked} px too small for these boxes", {size, asked});
    }
    const Placeholder size{"size", pixels_text(next)};
    return cell == 0 ? tr("Cell size {size} px, the level's own", {size}) : tr("Cell size {size} px", {size});
}

void Lab::begin(const ComparedRun& timeline, bool same_level) {
    overlay_.clear();
    history_ = History(timeline.now().tick);
    costs_.reset();
    dock_.forget_links();
    dock_.reconsider();
    if (!same_level) inspected_ = nothing;
    all_pairs_ = all_pairs_ && suits_all_pairs(timeline.level());
}

void Lab::configure(ComparedRun& timeline) const {
    timeline.scratch.broadphase = all_pairs_ ? Broadphase::AllPairs : Broadphase::Grid;
    timeline.scratch.cell = cell;
}

void Lab::before_tick(ComparedRun& timeline) {
    configure(timeline);
    if (layers.has(Layer::Time)) timer_.attach(timeline.scratch);
}

void Lab::after_tick(ComparedRun& timeline) {
    timer_.detach(timeline.scratch);
    overlay_.listen(timeline.now(), timeline.scratch.events);
    history_.listen(timeline.level(), timeline.now(), timeline.scratch.events);
}

void Lab::rerun_tick(ComparedRun& timeline) {
    configure(timeline);
    overlay_.clear();
    if (timeline.now().tick == timeline.first().tick) return;
    timeline.rerun_tick();
    overlay_.listen(timeline.now(), timeline.scratch.events);
}

// What the lab did not see, because it was off or a seek passed over it, is played again on a copy of the timeline.
void Lab::catch_up(const ComparedRun& timeline) {
    constexpr std::int32_t affordable_moves = 400'000;
    const std::int32_t now = timeline.now().tick, first = timeline.first().tick;
    if (now <= history_.last() && (now > history_.first() || now == first)) return;
    const std::int32_t reach =
        std::clamp(affordable_moves / static_cast<std::int32_t>(timeline.now().bodies.size()), 1, History::most_ticks);
    if (now <= history_.first() || now - history_.last() > reach) history_ = History(std::max(first, now - reach));
    Timeline past = timeline;
    past.scratch = {.broadphase = Broadphase::Cached};
    past.seek(history_.last());
    for (std::int32_t tick = history_.last() + 1; tick <= now; ++tick) {
        past.seek(tick);
        history_.listen(past.level(), past.now(), past.scratch.events);
    }
}

void Lab::refresh_costs(const ComparedRun& timeline) {
    constexpr double shortest_wait = 0.4, rest_per_second_of_work = 20;
    costs_due_ -= since_costs_.lap();
    if (timeline.scratch.movers.empty() || timeline.now().overloaded) return costs_.reset();
    if (costs_ && (costs_due_ > 0 || costs_tick_ == timeline.now().tick)) return;
    costs_ = measure_broadphases(timeline.scratch, cell_asked_for(timeline.level()));
    costs_tick_ = timeline.now().tick;
    costs_due_ = std::max(shortest_wait, rest_per_second_of_work * since_costs_.lap());
}

ThingId Lab::subject(const Frame& frame) const {
    const bool exists = is_emitted(inspected_) ? prototype_of(inspected_) < frame.level.prototypes.size()
                                               : inspected_ < frame.level.things.size() + frame.now.eggs.size();
    if (!layers.has(Layer::Inspect) || !exists) return first_chicken;
    return !is_spent(frame.now, inspected_) || frame.level.has(inspected_, Reappears) ? inspected_ : first_chicken;
}

View Lab::view(const View& camera, const Frame& frame, const Canvas& canvas) {
    camera_ = camera;
    area_ = canvas.area;
    subject_at_ = frame.place(camera, subject(frame)).centre();
    shown_ = pan_zoom.is_plain() ? camera : pan_zoom.apply(camera, subject_at_, canvas.area).snapped(canvas.density);
    return shown_;
}

std::vector<Rect> Lab::to_keep_clear(const OverlayContext& context) {
    std::vector<Rect> clear;
    for (const Player& player : context.frame.now.players) {
        // The margin moves only when the chicken nears its edge, so that panels do not twitch with every step.
        Rect& margin = chicken_margins_[player.id];
        const Rect body = context.frame.place(context.view, player.id), least = body.grown(16);
        const bool fits = margin.holds(least.corner()) && margin.holds({least.right(), least.bottom()});
        if (!fits || margin.w > body.grown(61).w) margin = body.grown(60);
        clear.push_back(context.canvas.is_small() ? least : margin);
    }
    const Rect inspected = context.frame.place(context.view, context.subject);
    if (context.subject != context.chicken && std::max(inspected.w, inspected.h) < 200)
        clear.push_back(inspected.grown(24));
    return clear;
}

void Lab::draw(Canvas& canvas, const ComparedRun& timeline, const Frame& frame, float fps, Stopwatch drawing,
               const HudNotes& hud) {
    const ThingId inspected = subject(frame),
                  chicken = inspected < frame.now.players.size() ? inspected : first_chicken;
    const OverlayContext context{canvas, shown_, frame, timeline.scratch, chicken, inspected};
    if (layers.has(Layer::Log) || layers.has(Layer::Trail)) catch_up(timeline);

    // Heat and pairs need a darker background than hitboxes do. The cells' counts would hide the pairs' lines.
    const bool busy = layers.has(Layer::Heat) || layers.has(Layer::Pairs);
    canvas.fill(canvas.area, (busy ? ink::night : ink::slate).faded(ink::veil));
    if (layers.has(Layer::Heat)) draw_heat(context);
    overlay_.draw(context, (!layers.has(Layer::Pairs) || layers.has(Layer::Heat)) && !misfiles(timeline.mistake()));
    const bool pairs_thinned = layers.has(Layer::Pairs) && draw_pairs(context);
    if (layers.has(Layer::Trail)) history_.draw_trails(context);
    if (layers.has(Layer::Inspect)) draw_inspected(context);
    if (layers.has(Layer::Moves)) draw_moves(context);
    draw_comparison(context, timeline);
    timer_.note_drawing(drawing.lap());
    if (layers.has(Layer::Cost)) refresh_costs(timeline);

    Rect area = canvas.area.grown(-notice_margin(canvas));
    const float bar = bar_height(canvas), bottom = canvas.area.bottom() - bar - 6;
    const float top = hud_bottom(canvas, frame.level, frame.now, hud) + 6;
    if (bar > 0) canvas.taken.push_back({area.x, canvas.area.bottom() - bar, area.w, bar});
    area = {area.x, top, area.w, std::max(0.F, bottom - top)};
    if (layers.has(Layer::Axes)) {
        draw_axes(context, {area.x - 4, area.y, area.w + 4, area.h}, pointer_);
        // A phone has no space to spare for the rulers, so there the sheet lies over them.
        const float print = canvas.size_of(TextStyle::SmallPrint);
        if (!canvas.is_small())
            area = {area.x + 3 * print, area.y + 1.6F * print, area.w - 3 * print, area.h - 3.3F * print};
    }
    dock_.draw(canvas, area, to_keep_clear(context), pointer_,
               [&](Panels& panels) { write_panels(context, panels, timeline, fps, pairs_thinned); });
}

// A sheet shows only its top at first, so there the choice of layers comes first and the plain figures last.
void Lab::write_panels(const OverlayContext& context, Panels& panels, const ComparedRun& timeline, float fps,
                       bool pairs_thinned) const {
    const bool in_sheet = panels.are_in_a_sheet(), brief = shows_hint || layers.on.count() > 2;
    if (in_sheet) {
        write_layers_button(panels.open(), layers);
        if (layers.has(Layer::Keys)) draw_keys_panel(panels, layers, in_play);
    }
    if (!in_sheet) draw_listing_panel(panels, timeline);
    if (shows_hint) draw_hint_panel(panels, context.frame.level);
    if (in_sheet) draw_listing_panel(panels, timeline);
    if (!in_sheet) {
        Panel& stats = panels.open(brief ? 310 : 250);
        write_stats(context, stats, fps, brief);
        write_layers_button(stats, layers);
        if (layers.has(Layer::Keys)) draw_keys_panel(panels, layers, in_play);
    }
    if (layers.has(Layer::Inspect)) draw_inspector_panel(context, panels);
    if (layers.has(Layer::Cost)) draw_cost_panel(context, panels, costs_);
    if (layers.has(Layer::Moves)) draw_moves_panel(context, panels);
    if (layers.has(Layer::Time)) draw_time_panel(panels, timer_.ticks());
    if (layers.has(Layer::Log)) history_.draw_log(context, panels);
    if (layers.has(Layer::Pairs)) draw_pairs_legend(context, panels, pairs_thinned);
    if (layers.has(Layer::Heat)) draw_heat_legend(context, panels);
    if (in_sheet) write_stats(context, panels.open(), fps, false);
}

}  // namespace coop
