#include "app/run_recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace coop {

RunRecorder::RunRecorder(App& app, const std::filesystem::path& level, std::filesystem::path record_to)
    : app_(app), level_id_(level.empty() ? "" : app.catalogue.id_of(level)), record_to_(std::move(record_to)) {}

void RunRecorder::begin_run(bool level_is_valid) {
    may_set_record_ = level_is_valid && !level_id_.empty();
    assisted_ = false;
}

void RunRecorder::note_assists() {
    const Settings& settings = app_.profile.settings;
    slowest_speed_ = std::min(slowest_speed_, settings.speed);
    assisted_ |= settings.endless_lives || settings.speed < 100;
}

std::optional<Record> RunRecorder::save_result(const Timeline& run) {
    const State& state = run.now();
    const Best result{state.status == Status::Won ? state.tick : 0,
                      run.level().goal == Goal::Endless ? state.score : 0};
    if (result == Best{} || !std::exchange(may_set_record_, false)) return std::nullopt;

    Record record{fingerprint(run.level())};
    const Record before = improved(app_.profile.record_of(level_id_), record);
    (assisted_ ? record.assisted : record.unaided) = result;
    app_.profile.note(level_id_, record);
    const Record after = app_.profile.record_of(level_id_);
    const bool is_best = after != before && shown(after) == result;
    const bool is_whole_win = result.ticks > 0 && run.first().tick == 0;
    if (is_whole_win && (is_best || beats_stored_ghost(run))) app_.profile.save_best_run(level_id_, replay_of(run));
    return before;
}

void RunRecorder::save_replay(const Timeline& run) {
    if (record_to_.empty()) return;
    const Replay replay = replay_of(run);
    const std::string error = write_replay(record_to_, replay);
    app_.failed = !error.empty();
    if (error.empty()) return;
    const std::filesystem::path spare = app_.profile.folder() / "unsaved.replay";
    const bool rescued = !app_.profile.folder().empty() && write_replay(spare, replay).empty();
    app_.warn(fmt::format("The recording was not saved. {}: {}.{}", record_to_.string(), error,
                          rescued ? " It is in " + spare.string() + " instead." : ""));
}

std::optional<Timeline> RunRecorder::load_ghost(const Timeline& run) const {
    std::optional<Replay> best = may_set_record_ ? stored_ghost(run.level()) : std::nullopt;
    if (!best) return std::nullopt;
    Timeline ghost(run.shared_level(), std::move(best->first), best->keys);
    ghost.scratch.broadphase = Broadphase::Cached;
    return ghost;
}

std::optional<Replay> RunRecorder::stored_ghost(const Level& level) const {
    std::optional<Replay> best = app_.profile.best_run(level_id_);
    if (best && (best->first.tick != 0 || fingerprint(best->level) != fingerprint(level))) best.reset();
    return best;
}

// The ghost is usually the record's run, but if that file has been lost it is the best run since.
bool RunRecorder::beats_stored_ghost(const Timeline& run) const {
    const std::optional<Replay> ghost = stored_ghost(run.level());
    if (!ghost) return true;
    if (is_assisted(*ghost) != assisted_) return !assisted_;
    std::int64_t ghost_ticks = 0;
    for (const KeyRun stretch : ghost->keys) ghost_ticks += stretch.ticks;
    return run.now().tick < ghost_ticks;
}

Replay RunRecorder::replay_of(const Timeline& run) const {
    Replay replay = run.replay();
    replay.speed = slowest_speed_;
    return replay;
}

}  // namespace coop
