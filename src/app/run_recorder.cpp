#include "app/run_recorder.hpp"

#include <algorithm>
#include <utility>

#include "files/disk.hpp"
#include "files/key_script.hpp"
#include "language/translate.hpp"

namespace coop {

RunRecorder::RunRecorder(App& app, const std::filesystem::path& level, std::filesystem::path record_to)
    : app_(app), level_id_(level.empty() ? "" : app.catalogue.id_of(level)), record_to_(std::move(record_to)) {}

void RunRecorder::begin_run(bool level_is_valid) {
    may_set_record_ = level_is_valid && !level_id_.empty();
    assisted_ = false;
}

void RunRecorder::note_assists(int pace) {
    const Settings& settings = app_.profile.settings;
    slowest_speed_ = std::min({slowest_speed_, settings.speed, pace});
    assisted_ |= settings.endless_lives || slowest_speed_ < 100;
}

std::string RunRecorder::key_of(const Level& level) const {
    return record_key(app_.profile.progress(), level_id_, fingerprint(level));
}

Record RunRecorder::record(const Level& level) const {
    return improved(app_.profile.record_of(key_of(level)), {fingerprint(level)});
}

std::optional<Record> RunRecorder::save_result(const Timeline& run, const RunLog& log) {
    const Level& level = run.level();
    const State& state = run.now();
    const bool won = state.status == Status::Won;
    Best result{.score = level.goal == Goal::Endless ? state.score : 0};
    if (won) result = {log.time(state), result.score, log.splits()};
    if (result == Best{} || !std::exchange(may_set_record_, false)) return std::nullopt;

    app_.profile.reread();
    const Record before = record(level);
    Record earned = won ? log.goals_met(level, state) : Record{};
    earned.level = before.level;
    (assisted_ ? earned.assisted : earned.unaided) = result;
    app_.profile.note(key_of(level), earned);
    const bool is_best = shown(before) != result && shown(record(level)) == result;
    const bool is_whole_win = result.ticks > 0 && run.first().tick == 0;
    if (is_whole_win && (is_best || beats_stored_ghost(level, result.ticks)))
        app_.profile.save_best_run(key_of(level), replay_of(run));
    if (is_best && !won && run.first().tick == 0)
        app_.profile.save_best_run(score_run_key(key_of(level)), replay_of(run));
    return before;
}

void RunRecorder::save_finish(const Level& level) {
    if (!level_id_.empty()) app_.profile.note(key_of(level), {.level = fingerprint(level), .finished = true});
}

void RunRecorder::save_replay(const Timeline& run) {
    if (record_to_.empty()) return;
    const Replay replay = replay_of(run);
    const std::string error = write_replay(record_to_, replay);
    app_.failed = !error.empty();
    if (error.empty()) return;
    const std::filesystem::path spare = app_.profile.folder() / "unsaved.replay";
    const bool rescued = !app_.profile.folder().empty() && write_replay(spare, replay).empty();
    const Placeholder file{"file", record_to_.string()}, why{"error", error};
    app_.warn(rescued ? tr("The recording was not saved. {file}: {error}. It is in {spare} instead.",
                           {file, why, {"spare", spare.string()}})
                      : tr("The recording was not saved. {file}: {error}.", {file, why}));
}

std::optional<Ghost> RunRecorder::load_ghost(const Timeline& run) const {
    if (!may_set_record_) return std::nullopt;
    const auto ghost_from = [&](const State& first, const std::vector<KeyRun>& keys) {
        Ghost ghost{Timeline(run.shared_level(), first, keys), idle_ticks_of(keys)};
        ghost.run.scratch.broadphase = Broadphase::Cached;
        return ghost;
    };
    const std::vector<KeyRun> gold = gold_keys();
    if (gold.empty() || !app_.profile.settings.gold_ghost) {
        if (const std::optional<Replay> best = stored_ghost(run.level())) return ghost_from(best->first, best->keys);
    }
    if (gold.empty()) return std::nullopt;
    return ghost_from(start(run.level()), gold);
}

std::vector<KeyRun> RunRecorder::gold_keys() const {
    if (!is_campaign_id(level_id_)) return {};
    const std::filesystem::path file = (app_.data / "assets/ghosts" / level_id_).replace_extension(".keys");
    return parse_key_script(read_file(file).bytes, file.string()).runs;
}

std::optional<Replay> RunRecorder::stored_ghost(const Level& level) const {
    std::optional<Replay> best = app_.profile.best_run(key_of(level));
    if (best && (best->first.tick != 0 || fingerprint(best->level) != fingerprint(level))) best.reset();
    return best;
}

// The ghost is usually the record's run, but if that file has been lost it is the best run since.
bool RunRecorder::beats_stored_ghost(const Level& level, std::int32_t ticks) const {
    const std::optional<Replay> ghost = stored_ghost(level);
    if (!ghost) return true;
    if (is_assisted(*ghost) != assisted_) return !assisted_;
    return ticks < clock_ticks_of(ghost->keys);
}

Replay RunRecorder::replay_of(const Timeline& run) const {
    Replay replay = run.replay();
    replay.speed = slowest_speed_;
    return replay;
}

}  // namespace coop
