#include "app/play/run_recorder.hpp"

#include <algorithm>
#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "saves/key_script.hpp"
#include "saves/pack/proof.hpp"
#include "saves/store/transfer.hpp"

namespace coop {

Ghost::Ghost(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> keys)
    : run(std::move(level), std::move(first), keys), idle_ticks(idle_ticks_of(keys)) {
    run.scratch.broadphase = Broadphase::Cached;
}

void Ghost::keep_up(std::int32_t time) {
    const std::int32_t wanted = std::min(idle_ticks + time, run.last_tick());
    run.seek(run.next_stop_towards(wanted));
    is_behind = run.now().tick < wanted;
}

void RunRecorder::begin_run(bool level_is_valid) {
    may_set_record_ = level_is_valid && !level_id_.empty();
    assisted_ = false;
}

void RunRecorder::note_assists(int pace) {
    const Settings& settings = app_.profile.settings;
    slowest_speed_ = std::min({slowest_speed_, settings.speed, pace});
    assisted_ |= settings.endless_lives || slowest_speed_ < 100;
}

Record RunRecorder::record(const Level& level) const {
    const std::uint64_t played = fingerprint(level);
    return improved(app_.profile.record_on(played), {played});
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
    app_.profile.note(level_id_, earned);
    // Judging an endless run may mean playing the stored one, so one that the record rules out is not offered.
    const std::string file = run_file(earned.level);
    const bool may_be_best = won || shown(record(level)) == result || !app_.profile.has_best_run(file);
    if (may_be_best && run.first().tick == 0) app_.profile.offer_best_run(file, replay_of(run));
    return before;
}

void RunRecorder::save_finish(const Level& level) {
    if (!level_id_.empty()) app_.profile.note(level_id_, {.level = fingerprint(level), .finished = true});
}

void RunRecorder::save_replay(const Timeline& run) {
    if (record_to_.empty()) return;
    const Replay replay = replay_of(run);
    const std::string error = write_replay(record_to_, replay);
    app_.failed = !error.empty();
    if (error.empty()) return;
    const std::filesystem::path& folder = app_.profile.folder();
    const Written spare = folder.empty() ? Written{} : keep_beside(folder / "unsaved.replay", format_replay(replay));
    const bool rescued = !folder.empty() && spare.error.empty();
    const Placeholder file{"file", record_to_.string()}, why{"error", error};
    app_.warn(rescued ? tr("The recording was not saved. {file}: {error}. It is in {spare} instead.",
                           {file, why, {"spare", spare.path.string()}})
                      : tr("The recording was not saved. {file}: {error}.", {file, why}));
}

std::optional<Ghost> RunRecorder::load_ghost(const Timeline& run, const FindProof& find_proof) {
    if (!may_set_record_) return std::nullopt;
    const std::vector<KeyRun> gold = gold_keys(run.level(), find_proof);
    // The run of an endless level's best score is there to watch, and has no finish to race for.
    if (run.level().goal != Goal::Endless && (gold.empty() || !app_.profile.settings.gold_ghost)) {
        if (const std::optional<Replay> best = app_.profile.best_run(run_file(fingerprint(run.level()))))
            return Ghost(*best);
    }
    if (gold.empty()) return std::nullopt;
    return Ghost(run.shared_level(), start(run.level()), gold);
}

std::vector<KeyRun> RunRecorder::gold_keys(const Level& level, const FindProof& find_proof) {
    if (is_campaign_id(level_id_)) {
        const std::filesystem::path file = (app_.data / "assets/ghosts" / level_id_).replace_extension(".keys");
        return parse_key_script(read_file(file).bytes, file.string()).runs;
    }
    if (const std::uint64_t played = fingerprint(level); std::exchange(proof_tried_on_, played) != played) {
        winning_proof_ = find_proof();
        if (!winning_proof_.empty() && !wins(level, winning_proof_)) winning_proof_.clear();
    }
    return winning_proof_;
}

Replay RunRecorder::replay_of(const Timeline& run) const {
    Replay replay = run.replay();
    replay.speed = slowest_speed_;
    return replay;
}

}  // namespace coop
