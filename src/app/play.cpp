#include "app/play.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/menus/level_select.hpp"
#include "app/menus/pause.hpp"
#include "app/menus/results.hpp"
#include "app/menus/title.hpp"
#include "app/open_editor.hpp"
#include "app/reload.hpp"
#include "editor/panels/problems_panel.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

/// Long enough to see the confetti, and for a jump key that is still being hit not to dismiss the results.
constexpr int ticks_before_results = 40;

std::vector<Diagnostic> errors_of(const Loaded& loaded) {
    return loaded.ok() ? std::vector<Diagnostic>{} : loaded.diagnostics;
}

std::vector<std::filesystem::path> files_of(const std::filesystem::path& path, const Loaded& loaded) {
    std::vector<std::filesystem::path> files = loaded.other_files;
    files.push_back(path);
    return files;
}

}  // namespace

PlayScreen::PlayScreen(App& app, PlayRequest request)
    : AppScreen(app),
      path_(std::move(request.path)),
      record_to_(std::move(request.record_to)),
      id_(path_.empty() ? "" : app.catalogue.id_of(path_)),
      from_(std::move(request.from)),
      show_(app, Timeline(std::make_shared<const Level>(std::move(*request.loaded.level)))),
      watcher_(files_of(path_, request.loaded)),
      problems_(errors_of(request.loaded)) {
    counts_ = false;
    run_controls_.set_scene(path_);
    restart();
}

void PlayScreen::begin(std::shared_ptr<const Level> level, State first, bool keep_view) {
    first.endless_lives = app.profile.settings.endless_lives;
    show_.begin(Timeline(std::move(level), std::move(first)), keep_view);
    ticks_since_end_ = 0;
    slowest_ = 100;
}

void PlayScreen::restart() {
    note_result();
    begin(level_, from_ ? *from_ : start(*level_), false);
    run_controls_.restart();
    counts_ = !path_.empty() && problems_.empty();
    assisted_ = waiting_ = false;
    record_before_.reset();
    load_ghost();
}

void PlayScreen::load_ghost() {
    ghost_.reset();
    std::optional<Replay> best = counts_ ? app.profile.best_run(id_) : std::nullopt;
    if (!best || best->first.tick != 0 || fingerprint(best->level) != fingerprint(timeline().level())) return;
    ghost_.emplace(timeline().shared_level(), std::move(best->first), best->keys);
    ghost_->scratch.broadphase = Broadphase::Cached;
}

void PlayScreen::reload() {
    Loaded loaded = load_level(path_);
    watcher_.watch(files_of(path_, loaded));
    problems_ = errors_of(loaded);
    stale_ = !loaded.level;
    if (stale_) return;
    note_result();
    // Its results would be those of a level that is no more.
    if (app.top() != this && app.top()->name() == "results") app.close();
    level_ = std::make_shared<const Level>(std::move(*loaded.level));
    begin(level_, carried_over(timeline().level(), show_.state(), *level_), true);
    counts_ = false;
    record_before_.reset();
    ghost_.reset();
    if (problems_.empty()) app.tell("Reloaded " + path_.filename().string());
}

void PlayScreen::follow_assists() {
    const Settings& settings = app.profile.settings;
    if (settings.endless_lives != show_.state().endless_lives) begin(timeline().shared_level(), show_.state(), true);
    slowest_ = std::min(slowest_, settings.speed);
    assisted_ |= settings.endless_lives || settings.speed < 100;
}

bool PlayScreen::offer_to_lab(const Input& input) {
    if (run_controls_.is_frozen()) controls_.forget_taps();
    if (!run_controls_.handle(input)) return false;
    if (run_controls_.take_step()) tick();
    waiting_ = false;
    ticks_since_end_ = 0;
    return true;
}

void PlayScreen::handle(const Input& input) {
    const Bindings& bindings = app.profile.settings.bindings;
    controls_.handle(input, bindings, timeline().level().mode);
    if (offer_to_lab(input)) return;
    if (input.is_press(scan::f(2)) && !path_.empty()) {
        controls_.release_all();
        return open_editor(app, path_);
    }
    const bool playing = show_.state().status == Status::Playing;
    if (input.type == Input::FocusLost || input.type == Input::PadLost)
        waiting_ = playing && !run_controls_.is_frozen();
    const bool press = (input.type == Input::KeyDown && !input.repeat && !input.alt) || input.type == Input::PadDown;
    if (!press && input.type != Input::PointerDown) return;

    const bool was_waiting = std::exchange(waiting_, false);
    const std::optional<Action> action = action_of(input, bindings);
    if (action == Action::Restart) return restart();
    if (!playing && (input.is_press(scan::enter) || input.is_press(scan::escape) || action == Action::Pause))
        ticks_since_end_ = ticks_before_results;
    if (playing && (input.is_press(scan::escape) || (action == Action::Pause && !was_waiting)))
        app.open<PauseScreen>(*this);
}

bool PlayScreen::update(double seconds, bool on_top) {
    app.tune = timeline().level().mode;
    covered_ = !on_top;
    if (covered_) controls_.release_all();
    if (covered_) run_controls_.release_keys();
    const bool saved = watcher_.poll(seconds);
    if (saved) reload();
    if (!is_animated()) return saved || (on_top && show_.is_behind());

    show_.count_frame(seconds);
    if (show_.state().status == Status::Playing) follow_assists();
    const double speed = app.profile.settings.speed / 100.0 * run_controls_.speed();
    run_controls_.repeat_held_key(seconds);
    if (run_controls_.take_step()) tick();
    for (int due = clock_.ticks_due(seconds, speed); due > 0 && !run_controls_.is_frozen(); --due) tick();
    if (ticks_since_end_ >= ticks_before_results && on_top) app.open<ResultsScreen>(*this, record_before_, assisted_);
    return true;
}

bool PlayScreen::is_animated() const {
    if (run_controls_.is_frozen())
        return !covered_ && (run_controls_.is_stepping() || ticks_since_end_ >= ticks_before_results);
    if (show_.state().status == Status::Playing) return !covered_ && !waiting_;
    return !covered_ || show_.is_settling();
}

void PlayScreen::tick() {
    const bool was_playing = show_.state().status == Status::Playing;
    show_.advance(controls_.take());
    run_controls_.after_tick();
    if (ghost_ && app.profile.settings.ghost && !run_controls_.was_used()) ghost_->seek(show_.state().tick);
    if (show_.state().status == Status::Playing) return;
    if (!app.debug) ++ticks_since_end_;  // With the overlay on, the results wait until they are asked for.
    if (!was_playing) return;
    record_before_ = note_result();
    write_recording();
}

std::optional<Record> PlayScreen::note_result() {
    const State& state = show_.state();
    const Best result{state.status == Status::Won ? state.tick : 0,
                      timeline().level().goal == Goal::Endless ? state.score : 0};
    if (result == Best{} || run_controls_.was_used() || !std::exchange(counts_, false)) return std::nullopt;

    Record record{fingerprint(timeline().level())};
    const Record before = improved(app.profile.record_of(id_), record);
    (assisted_ ? record.assisted : record.unaided) = result;
    app.profile.note(id_, record);
    const Record after = app.profile.record_of(id_);
    const bool is_best = after != before && shown(after) == result;
    if (is_best && result.ticks > 0) app.profile.save_best_run(id_, timeline().replay());
    return before;
}

void PlayScreen::write_recording() {
    if (record_to_.empty()) return;
    Replay replay = timeline().replay();
    replay.speed = slowest_;
    const std::string error = write_replay(record_to_, replay);
    app.failed = !error.empty();
    if (error.empty()) return;
    const std::filesystem::path spare = app.profile.folder() / "unsaved.replay";
    const bool rescued = !app.profile.folder().empty() && write_replay(spare, replay).empty();
    app.warn(fmt::format("The recording was not saved. {}: {}.{}", record_to_.string(), error,
                         rescued ? " It is in " + spare.string() + " instead." : ""));
}

void PlayScreen::leave() {
    run_controls_.leave();
    note_result();
    write_recording();
}

void PlayScreen::give_up(int menus) {
    const bool alone = app.depth() == static_cast<std::size_t>(menus) + 1;
    app.close(menus + 1);
    if (!alone) return;
    app.open<TitleScreen>();
    app.open<LevelSelect>(path_);
}

void PlayScreen::draw(Canvas& canvas) {
    const Timeline* ghost = ghost_ && app.profile.settings.ghost && !run_controls_.was_used() ? &*ghost_ : nullptr;
    show_.with_hint = !covered_ && problems_.empty();
    show_.draw(canvas, is_animated() && !run_controls_.is_frozen() ? clock_.between() : 1, ghost,
               shown(app.profile.record_of(id_)).score);
    if (!waiting_) run_controls_.draw(canvas);
    if (!problems_.empty()) {
        draw_problems(canvas,
                      stale_ ? "This save has errors, so the last good one is still running" : "Running as a draft",
                      problems_);
    }
    if (waiting_ && !covered_) draw_heading(canvas, "Paused: press any key", {640, 30}, 24);
}

bool open_level(App& app, const std::filesystem::path& path) {
    Loaded loaded = load_level(path);
    if (!loaded.level) {
        const auto error = std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity);
        const std::string line =
            error->source.line > 0 ? fmt::format(":{}:{}", error->source.line, error->source.column) : "";
        app.warn(fmt::format("{}{}: {}", path.string(), line, error->message));
        return false;
    }
    app.open<PlayScreen>(PlayRequest{path, std::move(loaded)});
    return true;
}

}  // namespace coop
