#include "app/replays/race.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "app/packs/packs.hpp"
#include "app/play/play_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

Finish finish_of(const Replay& replay) {
    const State last = verify_replay(replay).last;
    return {last.status == Status::Won, last.tick - idle_ticks_of(replay.keys), last.score, is_assisted(replay)};
}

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

}  // namespace

bool can_race(const Replay& replay) {
    State fair = start(replay.level);
    fair.endless_lives = replay.first.endless_lives;
    return replay.mistake == Mistake::None && !replay.keys.empty() && hash(replay.first) == hash(fair);
}

void open_race(App& app, const Replay& replay) {
    if (!can_race(replay))
        return app.tell(tr("Only a run from the level's start, with none of the lab's mistakes, can be raced."));
    std::optional<PlayRequest> request = request_for_own_copy(app, replay.level);
    if (!request) {
        request = PlayRequest{.loaded = {replay.level}, .mode = std::make_unique<PlayMode>()};
        app.tell(tr("This is not one of your open levels, so the race sets no record."));
    }
    request->mode->rival = Rival{replay.first, replay.keys, finish_of(replay)};
    app.open<PlayScreen>(std::move(*request));
}

std::string race_verdict(Goal goal, const Finish& mine, const Finish& theirs) {
    if (goal == Goal::Endless) {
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
