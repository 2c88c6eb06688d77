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

void Ghost::keep_up(std::int32_t tick, std::int32_t time) {
    // A jackpot's coins come when they come, whenever the first key is pressed.
    const std::int32_t wanted = std::min(run.level().goal == Goal::Jackpot ? tick : idle_ticks + time, run.last_tick());
    run.seek(run.next_stop_towards(wanted));
    is_behind = run.now().tick < wanted;
}

void RunRecorder::begin_run(bool level_is_valid) {
    may_set_record_ = level_is_valid && !level_id_.empty();
    assisted_ = false;
}

void RunRecorder::note_assists(const State& state, int pace) {
    const Settings& settings = app_.profile.settings;
    slowest_speed_ = std::min({slowest_speed_, settings.speed, pace});
    assisted_ |= state.endless_lives || slowest_speed_ < 100;
}

Record RunRecorder::record_on(std::uint64_t level) const { return improved(app_.profile.record_on(level), {level}); }

std::optional<Record> RunRecorder::save_result(const Timeline& run, const RunLog& log) {
    const Level& level = run.level();
    const State& state = run.now();
    const bool won = state.status == Status::Won;
    const Best result = log.result(level, state);
    if ((!won && result == Best{}) || !std::exchange(may_set_record_, false)) return std::nullopt;

    app_.profile.reread();
    const Record before = record_on(fingerprint(level));
    Record earned = won ? log.goals_met(level, state) : Record{};
    earned.level = before.level;
    Record timed{.level = bests_fingerprint(level), .beat_ghost = won && beats_gold(result)};
    (assisted_ ? timed.assisted : timed.unaided) = result;
    if (has_extra_players(level)) {
        if (won) save_finish(level, earned);
        app_.profile.note(party_id(level_id_, state.players.size()), timed);
    } else {
        app_.profile.note(level_id_, improved(earned, timed));
    }
    // Judging an endless run may mean playing the stored one, so one that the record rules out is not offered.
    const std::string file = run_file(timed.level);
    const bool may_be_best = won || shown(record_on(timed.level)) == result || !app_.profile.has_best_run(file);
    if (may_be_best && run.first().tick == 0) app_.profile.offer_best_run(file, replay_of(run));
    return before;
}

void RunRecorder::save_finish(const Level& level, Record earned) {
    earned.level = fingerprint(level);
    earned.finished = true;
    if (!level_id_.empty()) app_.profile.note(level_id_, earned);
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

void RunRecorder::find_gold(const Timeline& run, const FindProof& find_proof) {
    const Level& level = run.level();
    const bool has_gold = may_set_record_ && !has_extra_players(level);
    const std::optional<std::uint64_t> wanted = has_gold ? std::optional(fingerprint(level)) : std::nullopt;
    if (std::exchange(gold_found_for_, wanted) == wanted) return;
    gold_ = wanted ? gold_keys(level, find_proof) : std::vector<KeyRun>{};
    gold_trial_.reset();
    if (!gold_.empty() && level.goal == Goal::Jackpot) gold_trial_.emplace(run.shared_level(), start(level), gold_);
}

std::vector<KeyRun> RunRecorder::gold_keys(const Level& level, const FindProof& find_proof) const {
    if (is_campaign_id(level_id_)) {
        const std::filesystem::path file = (app_.data / "assets/ghosts" / level_id_).replace_extension(".keys");
        return parse_key_script(read_file(file).bytes, file.string()).runs;
    }
    std::vector<KeyRun> proof = find_proof();
    if (!proof.empty() && !wins(level, proof)) proof.clear();
    return proof;
}

// At twice the player's pace, so that the score is known before it is the one to aim for.
void RunRecorder::play_gold_on() {
    if (!gold_trial_ || gold_result()) return;
    Timeline& trial = gold_trial_->run;
    trial.seek(std::min(trial.now().tick + 2, trial.last_tick()));
}

std::optional<Best> RunRecorder::gold_result() const {
    if (gold_.empty()) return std::nullopt;
    if (!gold_trial_) return Best{.ticks = clock_ticks_of(gold_)};
    const Timeline& trial = gold_trial_->run;
    if (trial.now().status == Status::Playing && trial.now().tick < trial.last_tick()) return std::nullopt;
    return Best{.score = trial.now().score};
}

bool RunRecorder::beats_gold(const Best& result) const {
    const std::optional<Best> gold = gold_result();
    return gold && (gold_trial_ ? result.score > gold->score : result.ticks > 0 && result.ticks < gold->ticks);
}

std::optional<Ghost> RunRecorder::load_ghost(const Timeline& run) const {
    if (!may_set_record_) return std::nullopt;
    // The run of an endless level's best score is there to watch, and has no finish to race for.
    if (run.level().goal != Goal::Endless && (gold_.empty() || !app_.profile.settings.gold_ghost)) {
        if (const std::optional<Replay> best = app_.profile.best_run(run_file(bests_fingerprint(run.level()))))
            return Ghost(*best);
    }
    if (gold_.empty()) return std::nullopt;
    return Ghost(run.shared_level(), start(run.level()), gold_);
}

Replay RunRecorder::replay_of(const Timeline& run) const {
    Replay replay = run.replay();
    replay.speed = slowest_speed_;
    return replay;
}

}  // namespace coop
