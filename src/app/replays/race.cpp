#include "app/replays/race.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/packs/packs.hpp"
#include "app/play/play_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

std::optional<PlayRequest> request_from_pack(const Pack& pack, std::uint64_t wanted) {
    for (std::size_t n = 0; pack.ok() && n < pack.levels.size(); ++n) {
        Loaded loaded = load_from_pack(pack, pack.levels[n]);
        if (loaded.ok() && loaded.level && fingerprint(*loaded.level) == wanted)
            return PlayRequest{.loaded = std::move(loaded), .mode = pack_mode({pack, n})};
    }
    return std::nullopt;
}

/// A run of the coin rush has a seed of its own, so it matches no level's file. One on the file's seed is no rush.
std::optional<PlayRequest> request_for_rush(App& app, const Level& level) {
    if (level.goal != Goal::Endless || level.seed < 0) return std::nullopt;
    for (const std::filesystem::path& path : levels_in(app.catalogue.shipped / "endless")) {
        Loaded loaded = load_level(path);
        if (!loaded.ok() || !loaded.level) continue;
        const bool is_own_seed = std::exchange(loaded.level->seed, level.seed) == level.seed;
        if (fingerprint(*loaded.level) != fingerprint(level)) continue;
        if (is_own_seed) return request_for(app, path);
        return PlayRequest{
            .path = path, .loaded = std::move(loaded), .mode = std::make_unique<RushRun>(app, path, Seeding::Given)};
    }
    return std::nullopt;
}

/// The player's level that plays exactly as `level` does. One that the campaign has not yet opened is not theirs, or a
/// friend's replay would be a way round its locks.
std::optional<PlayRequest> request_for_own_copy(App& app, const Level& level) {
    if (std::optional<PlayRequest> rush = request_for_rush(app, level)) return rush;
    const std::uint64_t wanted = fingerprint(level);
    for (const World& world : app.campaign()) {
        for (const Stop& stop : world.stops) {
            if (stop.open && stop.fingerprint == wanted) return request_for(app, stop.path);
        }
    }
    for (const LevelGroup& group : app.catalogue.extras()) {
        for (const std::filesystem::path& path : group.levels) {
            const Loaded loaded = load_level(path);
            if (loaded.ok() && loaded.level && fingerprint(*loaded.level) == wanted) return request_for(app, path);
        }
    }
    for (const std::filesystem::path& path : packs_in(app.catalogue.mine)) {
        if (std::optional<PlayRequest> request = request_from_pack(open_pack(path), wanted)) return request;
    }
    return std::nullopt;
}

Level by_todays_rules(Level level) {
    level.revision = todays_revision;
    prepare(level);
    return level;
}

/// Plays the rival's run to learn how it ends. It is seen only if that takes more than one slice.
class RacePreparation : public AppMenu {
public:
    RacePreparation(App& owner, Replay replay) : AppMenu(owner), replay_(std::move(replay)) {}

    /// Returns whether the run has ended.
    bool play_slice() {
        constexpr std::uint64_t work_a_frame = 300'000;
        return playback_.play(work_a_frame);
    }

    void start_race() {
        std::optional<PlayRequest> request = request_for_own_copy(app, replay_.level);
        if (!request) {
            request = PlayRequest{.loaded = {by_todays_rules(replay_.level)}, .mode = std::make_unique<PlayMode>()};
            app.tell(tr("This is not one of your open levels, so the race sets no record."));
        }
        const State& last = playback_.result().last;
        request->mode->rival = Rival{
            replay_,
            {last.status == Status::Won, last.tick - idle_ticks_of(replay_.keys), last.score, is_assisted(replay_)}};
        app.open<PlayScreen>(std::move(*request));
    }

    bool update(double /*seconds*/, bool on_top) override {
        if (on_top && play_slice()) {
            app.close();
            start_race();
        }
        return on_top;
    }
    bool is_animated() const override { return true; }
    bool wants_pointer() const override { return true; }

protected:
    Page page() override {
        const std::int64_t played = playback_.result().last.tick;
        return {tr("Getting the ghost ready: {percent}%",
                   {{"percent", 100 * played / std::max(1, ticks_in(replay_.keys))}}),
                at_most(320, Button{tr("Back"), {}, [this] { app.close(); }})};
    }
    void draw_behind(Canvas& canvas) override { app.draw_farm(canvas); }

private:
    const Replay replay_;
    Playback playback_{replay_};
};

}  // namespace

bool can_race(const Replay& replay) {
    State fair = start(replay.level);
    fair.endless_lives = replay.first.endless_lives;
    return replay.mistake == Mistake::None && !replay.keys.empty() && hash(replay.first) == hash(fair);
}

void open_race(App& app, const Replay& replay) {
    if (!can_race(replay))
        return app.tell(tr("Only a run from the level's start, with none of the lab's mistakes, can be raced."));
    auto preparation = std::make_unique<RacePreparation>(app, replay);
    preparation->play_slice() ? preparation->start_race() : app.push(std::move(preparation));
}

std::string race_verdict(Goal goal, const Finish& mine, const Finish& theirs) {
    if (goal == Goal::Endless || (goal == Goal::Jackpot && mine.won && theirs.won)) {
        const std::int64_t lead = mine.score - theirs.score;
        if (lead == 0) return tr("The race is a tie!");
        return lead > 0 ? trn("You won the race by {n} point!", "You won the race by {n} points!", lead)
                        : trn("The ghost won the race by {n} point.", "The ghost won the race by {n} points.", -lead);
    }
    if (!mine.won)
        return theirs.won ? tr("The ghost won the race, as you did not finish.") : tr("Nobody finished the race.");
    if (!theirs.won) return tr("You won the race, as the ghost did not finish!");
    if (mine.ticks == theirs.ticks) return tr("The race is a tie!");
    const Placeholder gap{
        "seconds", fmt::format("{:.2f}", static_cast<double>(std::abs(mine.ticks - theirs.ticks)) / ticks_per_second)};
    return mine.ticks < theirs.ticks ? tr("You won the race by {seconds} s!", {gap})
                                     : tr("The ghost won the race by {seconds} s.", {gap});
}

std::string race_assists(const Finish& mine, const Finish& theirs) {
    if (mine.assisted) return theirs.assisted ? tr("Both runs were assisted.") : tr("Your run was assisted.");
    return theirs.assisted ? tr("The ghost's run was assisted.") : "";
}

}  // namespace coop
