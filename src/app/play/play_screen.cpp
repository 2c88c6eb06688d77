#include "app/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/campaign/world_map.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/title.hpp"
#include "app/play/level_menu.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/panels/checks_panel.hpp"
#include "game/goals.hpp"
#include "game/players.hpp"
#include "lab/course/course_screen.hpp"
#include "lab/mistakes/mistake_menu.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "run/reload.hpp"

namespace coop {
namespace {

/// The wait before the results. It shows the confetti, and stops a late press of jump from dismissing them.
constexpr int ticks_before_results = 40;
/// A run that is no older starts again when someone joins or leaves, so that it can still set a time.
constexpr int ticks_barely_begun = 4 * ticks_per_second;

std::vector<Diagnostic> errors_of(const Loaded& loaded) {
    return loaded.ok() ? std::vector<Diagnostic>{} : loaded.diagnostics;
}

std::vector<std::filesystem::path> files_of(const std::filesystem::path& path, const Loaded& loaded,
                                            const PlayMode& mode) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& file : loaded.other_files) files.push_back(mode.folder() / file);
    files.push_back(path);
    return files;
}

std::shared_ptr<const Level> shared_by(std::size_t players, std::shared_ptr<const Level> level) {
    if (level->count(Kind::Chicken) == players) return level;
    return std::make_shared<const Level>(with_players(*level, players));
}

}  // namespace

PlayScreen::PlayScreen(App& app, PlayRequest request)
    : AppScreen(app),
      path_(std::move(request.path)),
      mode_(std::move(request.mode)),
      recorder_(app, std::move(request.record_to)),
      view_(app, ComparedRun(std::make_shared<const Level>(std::move(*request.loaded.level)))),
      watcher_(files_of(path_, request.loaded, *mode_)),
      problems_(errors_of(request.loaded)) {
    run_controls_.set_scene(path_);
    if (request.mistake != Mistake::None) run_controls_.mistake = request.mistake;
    restart();
    if (!request.keys.empty()) play_script(request.keys);
}

void PlayScreen::play_script(std::span<const KeyRun> script) {
    ComparedRun run = timeline();
    for (const KeyRun held : script) {
        for (std::int32_t n = 0; n < held.ticks && run.now().status == Status::Playing; ++n) {
            run.advance(held.keys);
            log_.note_tick(run.level(), run.now(), held.keys, run.scratch.events);
        }
    }
    if (run.now().status != Status::Playing) waiting_ = false;
    view_.begin(std::move(run), false);
    scripted_ = true;
    recorder_.disqualify();
    ghost_.reset();
}

// Where the level gives endless lives to all, the option is no assist.
bool PlayScreen::has_endless_lives_assist(const Level& level) const {
    return app.profile.settings.endless_lives && !level.endless_lives;
}

void PlayScreen::begin(std::shared_ptr<const Level> level, State first, bool keep_view) {
    first.endless_lives = has_endless_lives_assist(*level);
    view_.begin(ComparedRun(std::move(level), std::move(first), {}, run_controls_.mistake), keep_view);
    ticks_since_end_ = 0;
    recorder_.begin_replay();
}

void PlayScreen::restart() {
    save_result();
    level_ = mode_->level_for_run(level_);
    const State* const from = mode_->first_state();
    seat(seats_wanted());
    State first = from != nullptr ? *from : start(*level_);
    if (const std::size_t players = first.players.size(); players != party_.seats.size())
        first = carried_over(*shared_by(players, level_), first, *level_);
    begin(level_, std::move(first), false);
    run_controls_.restart();
    recorder_.file_under(record_id());
    recorder_.begin_run(problems_.empty());
    log_ = {};
    to_beat_ = recorder_.bests(*level_);
    waiting_ = mode_->waits;
    is_draft_ = !problems_.empty();
    carried_on_ = scripted_ = players_changed_ = false;
    auto_paused_ = false;
    record_before_.reset();
    is_contest_ = !mode_->is_first_visit(*this);
    recorder_.find_gold(timeline(), [this] { return mode_->proof(*this); });
    load_ghost();
}

std::vector<std::size_t> PlayScreen::seats_wanted() {
    if (run_controls_.mistake != Mistake::None) return {0};  // The textbook's methods know of one chicken.
    app.seats.provide_for(std::max(level_->least_players, mode_->least_players()));
    std::vector<std::size_t> seats;
    for (const Sitter& sitter : app.seats.all()) seats.push_back(sitter.seat);
    return seats;
}

void PlayScreen::seat(std::vector<std::size_t> seats) {
    level_ = shared_by(seats.size(), level_);
    view_.seating = seated_in_order;
    if (seats.size() > 1) std::ranges::copy(seats, view_.seating.begin());
    party_.seats = std::move(seats);
}

void PlayScreen::follow_seats() {
    if (view_.state().status != Status::Playing) return;
    std::vector<std::size_t> wanted = seats_wanted();
    if (wanted == party_.seats) return;
    if (log_.time(view_.state()) < ticks_barely_begun && !carried_on_ && !scripted_) {
        restart();
    } else {
        save_result();
        run_controls_.before_playing_on();
        const std::shared_ptr<const Level> level = shared_by(wanted.size(), timeline().shared_level());
        State state = reseated(timeline(), party_.seats, wanted, *level);
        seat(std::move(wanted));
        begin(level, std::move(state), true);
        players_changed_ = true;
        recorder_.disqualify();
        ghost_.reset();
        to_beat_ = {};
    }
    party_.resume(timeline());
}

std::optional<Untimed> PlayScreen::untimed() const {
    if (timeline().mistake() != Mistake::None) return Untimed::Mistake;
    if (view_.state().overloaded) return Untimed::Overloaded;
    if (is_draft_) return Untimed::Draft;
    if (mode_->first_state() != nullptr || scripted_) return Untimed::StartedMidway;
    if (carried_on_) return Untimed::Reloaded;
    if (!run_controls_.has_altered_run())
        return players_changed_ ? std::optional(Untimed::PlayersChanged) : std::nullopt;
    return run_controls_.was_rewound() ? Untimed::Rewound : Untimed::SceneChanged;
}

bool PlayScreen::shows_ghost() const {
    return ghost_ && (mode_->rival || app.profile.settings.ghost) && !run_controls_.has_altered_run() &&
           !run_controls_.is_looking_back();
}

void PlayScreen::load_ghost() {
    gold_was_asked_for_ = app.profile.settings.gold_ghost;
    ghost_ = mode_->rival ? Ghost(mode_->rival->replay) : is_contest_ ? recorder_.load_ghost(timeline()) : std::nullopt;
    if (ghost_) ghost_->keep_up(0, 0);
}

std::optional<MedalAim> PlayScreen::medal_aim() const {
    const Standards standards = standards_of(timeline().level());
    if (!is_contest_ || !standards.by_score || !standards.has_medals() || has_extra_players(*level_))
        return std::nullopt;
    const std::int64_t score = view_.state().score;
    const Medal next = next_medal(medal_for(Best{.score = score}, standards));
    if (next != Medal::Ghost) return MedalAim{medal_art(next), standards.mark_for(next)};
    const std::optional<Best> gold = gold_result();
    if (!gold || score > gold->score) return std::nullopt;
    return MedalAim{medal_art(next), gold->score + 1};
}

void PlayScreen::offer_to_skip() {
    constexpr std::int32_t deaths_between_offers = 8;
    const bool was_hurt = std::ranges::count(timeline().scratch.events, Happened::Hurt, &Event::what) > 0;
    if (was_hurt && count_deaths(view_.state()) % deaths_between_offers == 0 && mode_->may_skip(*this))
        app.tell(tr("Stuck? You can skip this level from the pause menu."));
}

void PlayScreen::reload() {
    Loaded loaded = mode_->load(path_);
    watcher_.watch(files_of(path_, loaded, *mode_));
    take_version(std::move(loaded));
    if (problems_.empty()) app.tell(tr("Reloaded {file}", {{"file", path_.filename().string()}}));
}

void PlayScreen::level_moved(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (path_ != from) return;
    must_reload_ = read_file(to).bytes != read_file(from).bytes;
    path_ = to;
    watcher_.watch({path_});
}

void PlayScreen::take_version(Loaded loaded) {
    problems_ = errors_of(loaded);
    stale_ = !loaded.level;
    if (stale_) return;
    loaded.level = with_players(std::move(*loaded.level), party_.seats.size());
    if (plays_alike(timeline().level(), *loaded.level)) {
        level_ = std::make_shared<const Level>(std::move(*loaded.level));
        ComparedRun run = view_.timeline();
        run.take_level(level_);
        return view_.begin(std::move(run), true);
    }
    save_result();
    if (app.depth() == results_depth_) app.close();  // They are of the level before this save.
    level_ = std::make_shared<const Level>(std::move(*loaded.level));
    carry_on_from(timeline());
}

void PlayScreen::carry_on_from(const Timeline& run) {
    begin(level_, carried_over(run.level(), run.now(), *level_), true);
    carried_on_ = true;
    recorder_.disqualify();
    is_draft_ = !problems_.empty();
    recorder_.file_under(record_id());
    record_before_.reset();
    ghost_.reset();
    mode_->level_changed();
    log_ = {};
    to_beat_ = {};
}

void PlayScreen::follow_assists() {
    if (has_endless_lives_assist(timeline().level()) != view_.state().endless_lives) {
        run_controls_.before_playing_on();
        begin(timeline().shared_level(), view_.state(), true);
    }
    recorder_.note_assists(view_.state());
}

std::optional<Subject> PlayScreen::subject() {
    Subject shown = mode_->subject(*this);
    shown.run = &timeline();
    shown.carry_on_from = [this](const Timeline& run) { carry_on_from(run); };
    return shown;
}

void PlayScreen::come_to_top() {
    results_depth_ = 0;
    run_controls_.release_keys();
    follow_seats();
    party_.resume(timeline());
    if (gold_was_asked_for_ != app.profile.settings.gold_ghost) load_ghost();
}

bool PlayScreen::end_auto_pause() {
    if (auto_paused_) party_.resume(timeline());
    return std::exchange(auto_paused_, false);
}

bool PlayScreen::offer_to_lab(const Input& input) {
    if (run_controls_.is_frozen()) party_.forget_taps();
    if (!run_controls_.handle(input)) return false;
    if (run_controls_.take_step()) tick();
    end_auto_pause();
    ticks_since_end_ = 0;
    return true;
}

void PlayScreen::handle(const Input& input) {
    const bool asks_to_leave = input.is_press(scan::escape) || input.is_press(scan::f(5)) || input.is_press(scan::f(2));
    if (asks_to_leave && mode_->is_over_editor()) return app.close();
    follow_seats();
    party_.handle(input, timeline().level());
    // Only the top screen hears of a lost focus, so the score is also kept before another is opened.
    if (input.type == Input::FocusLost || input.is_press(scan::f(2))) keep_score();
    if (offer_to_lab(input)) return;
    if (input.is_press(scan::f(2)) && !path_.empty()) return open_editor(app, path_);
    const bool playing = view_.state().status == Status::Playing;
    if (input.type == Input::FocusLost || input.type == Input::PadLost)
        auto_paused_ = playing && !is_waiting() && !run_controls_.is_frozen();
    const bool press = (input.type == Input::KeyDown && !input.repeat && !input.alt) || input.type == Input::PadDown;
    if (!press && input.type != Input::PointerDown) return;

    const bool was_auto_paused = end_auto_pause();
    const std::optional<Action> action = app.bound_action(input);
    if (action == Action::Restart) return restart();
    if (app.debug && !action && input.is_press(scan::letter('t'))) {
        return app.open<MistakeMenu>(timeline().mistake(), [this](Mistake mistake) {
            set_mistake(mistake);
            restart();
        });
    }
    if (input.is_enter()) waiting_ = false;
    if (!playing && (input.is_enter() || input.is_press(scan::escape) || action == Action::Pause))
        ticks_since_end_ = ticks_before_results;
    if (playing && (input.is_press(scan::escape) || (action == Action::Pause && !was_auto_paused)))
        app.open<PauseScreen>(*this);
}

bool PlayScreen::update(double seconds, bool on_top) {
    const bool changed = run_ticks(seconds, on_top);
    mode_->after_frame(*this);
    return changed;
}

bool PlayScreen::run_ticks(double seconds, bool on_top) {
    app.tune = tune_of(timeline().level());
    if (!on_top && !covered_) keep_score();
    covered_ = !on_top;
    if (covered_) party_.release_all();
    if (covered_) run_controls_.release_keys();
    const bool saved = std::exchange(must_reload_, false) || watcher_.poll(seconds);
    if (saved) reload();
    if (on_top) follow_seats();
    if (!is_animated()) return saved || (on_top && view_.needs_redraw());

    view_.count_frame(seconds);
    if (view_.state().status == Status::Playing) follow_assists();
    const double speed = app.profile.settings.speed / 100.0 * run_controls_.speed();
    run_controls_.repeat_held_key(seconds);
    if (run_controls_.take_step()) tick();
    clock_.run(seconds, speed, app.now, [&] {
        if (!run_controls_.is_frozen() && !view_.spends_tick_frozen()) tick();
    });
    view_.follow_speed(clock_);
    if (ticks_since_end_ >= ticks_before_results && on_top) {
        results_depth_ = app.depth() + 1;
        mode_->show_results(*this);
    }
    return true;
}

bool PlayScreen::is_animated() const {
    if (run_controls_.is_frozen())
        return !covered_ && (run_controls_.is_stepping() || ticks_since_end_ >= ticks_before_results);
    if (view_.state().status == Status::Playing) return !covered_ && !auto_paused_ && !is_waiting();
    return !covered_ || view_.is_settling();
}

void PlayScreen::tick() {
    const bool was_playing = view_.state().status == Status::Playing;
    const Keys keys = party_.take(timeline());
    waiting_ = false;
    const int pace = run_controls_.pace();
    if (was_playing) run_controls_.before_playing_on();
    const std::optional<MedalAim> aim = medal_aim();
    view_.advance(keys);
    recorder_.play_gold_on();
    if (aim && view_.state().score >= aim->score) app.sounds.push_back({Cue::Pickup});
    run_controls_.after_tick();
    if (was_playing) log_.note_tick(timeline().level(), view_.state(), keys, timeline().scratch.events);
    if (was_playing && log_.time(view_.state()) > 0) recorder_.note_assists(view_.state(), pace);
    if (was_playing) party_.rumble_for(timeline());
    if (was_playing) offer_to_skip();
    if (was_playing) mode_->after_tick(*this);
    if (shows_ghost()) ghost_->keep_up(view_.state().tick, log_.time(view_.state()));
    if (view_.state().status == Status::Playing) return;
    if (!app.debug) ++ticks_since_end_;  // With the overlay on, the results wait until they are asked for.
    if (!was_playing) return;
    if (view_.state().overloaded) {
        app.warn(
            tr("Too many things are heaped on each other: the limit is 2,000,000 overlapping pairs with a mover in "
               "them, or about 2,000 movers in one place. This run sets no record."));
    }
    record_before_ = save_result();
    const std::optional<Untimed> why = untimed();
    if (view_.state().status == Status::Won && why && still_finishes(*why)) {
        const bool is_earned = why == Untimed::PlayersChanged;
        recorder_.save_finish(*level_, is_earned ? log_.goals_met(timeline().level(), view_.state()) : Record{});
    }
    recorder_.save_replay(timeline());
}

std::optional<Record> PlayScreen::save_result(RunRecorder& recorder) {
    if (untimed()) return std::nullopt;
    std::optional<ComparedRun> caught_up;
    if (run_controls_.is_looking_back()) caught_up.emplace(timeline()).seek(timeline().last_tick());
    const Timeline& run = caught_up ? *caught_up : timeline();
    if (run.now().overloaded) return std::nullopt;
    mode_->save(run, recorder.was_assisted());
    return recorder.save_result(run, log_);
}

void PlayScreen::keep_score() {
    if (timeline().level().goal != Goal::Endless) return;
    RunRecorder so_far = recorder_;  // A recorder saves only once.
    save_result(so_far);
}

void PlayScreen::leave() {
    run_controls_.leave();
    app.seats.take_back_lent();
    save_result();
    recorder_.save_replay(timeline());
}

void PlayScreen::give_up(int menus) {
    const bool alone = app.depth() == static_cast<std::size_t>(menus) + 1;
    app.close(menus + 1);
    const std::string id = record_id();
    if (is_campaign_id(id)) app.map_focus = id;
    if (!alone) return;
    app.open<TitleScreen>();
    is_campaign_id(id) ? app.open<WorldMap>() : app.open<LevelSelect>(path_);
}

void PlayScreen::draw(Canvas& canvas) {
    const Timeline* ghost = shows_ghost() && !ghost_->is_behind ? &ghost_->run : nullptr;
    const HudNotes hud{.has_clock = is_contest_,
                       .idle_ticks = view_.state().tick - log_.time(view_.state()),
                       .best_score = mode_->score_to_beat().value_or(shown(to_beat_).score),
                       .aim = medal_aim()};
    view_.draw(canvas, is_animated() && !run_controls_.is_frozen() ? clock_.between() : 1, ghost, hud);
    if (!auto_paused_) run_controls_.draw(canvas);
    if (auto_paused_ && !covered_) {
        draw_notice(canvas, {.text = canvas.device == Device::Touch ? tr("Paused: tap to carry on")
                                                                    : tr("Paused: press any key"),
                             .style = TextStyle::Title});
    }
    if (!problems_.empty()) {
        draw_problems(
            canvas,
            // Translators: the level's file has errors, but enough of it can be read to play.
            stale_ ? tr("This save has errors, so the last good one is still running") : tr("Running as a draft"),
            problems_, view_.chickens_on_screen());
    }
    mode_->draw(canvas, *this);
    if (!covered_ && view_.state().status == Status::Playing) draw_notices(canvas);
}

void PlayScreen::draw_notices(Canvas& canvas) const {
    const Level& level = timeline().level();
    const State& state = view_.state();
    // On a phone, errors in the level's file leave no room for the coop to speak.
    const bool is_crowded = canvas.is_small() && !problems_.empty();
    if (const std::optional<Box> coop = shut_coop_at_chicken(level, state); coop && !is_crowded)
        draw_what_is_missing(canvas, level, state, view_.drawn_view().place(*coop));
    if (counts()) draw_latest_split(canvas, log_, state, was_assisted() ? to_beat_.assisted : to_beat_.unaided);

    // A phone has no room for both a message and the hint.
    const bool has_begun = log_.time(state) > 0;
    const std::string whose = party_.whose_controls(has_begun);
    if ((has_begun && whose.empty()) || (canvas.is_small() && !app.messages().empty())) return;
    const std::vector<Rect> keep_clear = chickens_and_hazards(canvas, view_.drawn_view(), level, state);
    if (!whose.empty()) {
        const TextStyle style = canvas.is_small() ? TextStyle::Note : TextStyle::Label;
        draw_clear_of(canvas, {.text = whose, .anchor = {0.5F, 0.85F}, .style = style}, keep_clear);
    }
    if (has_begun) return;
    const bool lab_needs_room = app.debug && (view_.lab.hides_hint() || timeline().mistake() != Mistake::None);
    if (problems_.empty() && !lab_needs_room) draw_hint(canvas, level, keep_clear);
    if (is_waiting())
        draw_start_prompt(canvas, keep_clear, party_.steers_by_pointing(level) && canvas.device != Device::Keyboard,
                          is_contest_ || level.time_limit > 0);
}

bool open_level(App& app, const std::filesystem::path& path) {
    std::optional<PlayRequest> request = request_for(app, path);
    if (request && !open_course(app, path, request->loaded)) app.open<PlayScreen>(std::move(*request));
    return request.has_value();
}

std::optional<PlayRequest> request_for(App& app, const std::filesystem::path& path) {
    Loaded loaded = load_level(path);
    if (!loaded.level) {
        app.warn(first_error_text(shown_path(path), loaded.diagnostics));
        return std::nullopt;
    }
    return PlayRequest{.path = path, .loaded = std::move(loaded), .mode = std::make_unique<LevelFileMode>()};
}

}  // namespace coop
