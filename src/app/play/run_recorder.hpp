#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "run/run_log.hpp"
#include "run/timeline.hpp"

namespace coop {

/// Another run of the level, to race.
struct Ghost {
    Ghost(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> keys);
    /// It runs in the replay's own level, and so by the rules that it was recorded under.
    explicit Ghost(const Replay& replay)
        : Ghost(std::make_shared<const Level>(replay.level), replay.first, replay.keys) {}

    /// Comes level with a run that is at `tick`, with `time` on its clock. A long wait before its first key is got
    /// through a slice at a time.
    void keep_up(std::int32_t tick, std::int32_t time);

    Timeline run;
    std::int32_t idle_ticks = 0;  ///< Before its first key.
    bool is_behind = false;
};

/// Saves what comes of playing one level: its record, the best run that is raced as a ghost, and the replay that
/// `--record` asked for.
class RunRecorder {
public:
    using FindProof = std::function<std::vector<KeyRun>()>;

    /// With no `record_to`, no replay is written.
    RunRecorder(App& app, std::filesystem::path record_to) : app_(app), record_to_(std::move(record_to)) {}

    /// Keeps records under that key from now on, or none if it is empty.
    void file_under(std::string level_id) { level_id_ = std::move(level_id); }

    /// A run begins at the level's start. One in a level with errors can set no record.
    void begin_run(bool level_is_valid);
    /// The run goes on from a new first state, so its replay begins again there.
    void begin_replay() { slowest_speed_ = 100; }
    /// The rest of this run can set no record.
    void disqualify() { may_set_record_ = false; }

    /// Call on every frame of play, since assists can be changed during a run.
    /// `pace` is the lab's own speed, in per cent.
    void note_assists(const State& state, int pace = 100);
    bool was_assisted() const { return assisted_; }

    /// Saves the run's time or score, at most once. Returns the record that stood before, if the run could set one.
    std::optional<Record> save_result(const Timeline& run, const RunLog& log);
    /// Marks the level as finished, with no time, and with whatever else the win has `earned`.
    void save_finish(const Level& level, Record earned);
    void save_replay(const Timeline& run);
    Replay replay_of(const Timeline& run) const;

    /// Finds the level's gold run, which is the shipped ghost or the author's proof. Call after `begin_run`.
    void find_gold(const Timeline& run, const FindProof& find_proof);
    /// A jackpot's gold run must be played to learn its score. This plays a little of it, so call it on every tick.
    void play_gold_on();
    /// The time or score of the gold run, if there is one and it is known yet.
    std::optional<Best> gold_result() const;
    /// Whether that win is quicker than the gold run, or in a jackpot has scored more.
    bool beats_gold(const Best& result) const;

    /// The best run on the level as it now is, or the gold run if there is none or the options ask for it.
    std::optional<Ghost> load_ghost(const Timeline& run) const;
    /// The times and scores to beat on the level as it now is, with as many as are playing it.
    Record bests(const Level& level) const { return record_on(bests_fingerprint(level)); }
    bool may_set_record() const { return may_set_record_; }

private:
    Record record_on(std::uint64_t level) const;
    std::vector<KeyRun> gold_keys(const Level& level, const FindProof& find_proof) const;

    App& app_;
    std::string level_id_;
    std::filesystem::path record_to_;
    bool may_set_record_ = false, assisted_ = false;
    int slowest_speed_ = 100;  ///< Per cent.
    /// The fingerprint of the level that `gold_` is for. A proof takes a while to try, so a restart keeps it.
    std::optional<std::uint64_t> gold_found_for_;
    std::vector<KeyRun> gold_;
    std::optional<Ghost> gold_trial_;  ///< Of a jackpot.
};

}  // namespace coop
