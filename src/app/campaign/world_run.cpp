#include "app/campaign/world_run.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "app/play/play_screen.hpp"
#include "game/hasher.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

struct WorldRun {
    World world;
    std::size_t stop = 0;
    std::int32_t ticks = 0;  ///< Lost games and restarts count too.
    bool assisted = false;
    bool counts = true;  ///< Neither the lab nor a reload has changed a level's run.
    bool players_changed = false;
    std::size_t players = 0;  ///< When the clock started.
};

std::span<const Stop> main_stops_of(const World& world) { return std::span(world.stops).first(world.main_stops); }

/// The world as it is run: its main path, less the jackpots, which last as long however they are played.
World course_of(World world) {
    world.stops.resize(world.main_stops);
    std::erase_if(world.stops, [](const Stop& stop) { return stop.standards.by_score; });
    world.main_stops = world.stops.size();
    return world;
}

std::uint64_t world_fingerprint(const World& world, std::size_t players) {
    Hasher hasher;
    for (const Stop& stop : main_stops_of(world)) hasher.add(stop.fingerprint);
    return players > 1 ? party_fingerprint(hasher.sum(), players) : hasher.sum();
}

/// A world's record is kept under its folder's name, such as "1-yard/".
std::string world_key(const World& world) {
    const std::string& id = world.stops.front().id;
    return id.substr(0, id.find('/') + 1);
}

/// Returns the record that stood before.
Record save_world_run(Profile& profile, const WorldRun& run) {
    profile.reread();
    Record before = world_record(profile.progress(), run.world, run.players);
    Record record{world_fingerprint(run.world, run.players)};
    (run.assisted ? record.assisted : record.unaided).ticks = run.ticks;
    profile.note(run.players > 1 ? party_id(world_key(run.world), run.players) : world_key(run.world), record);
    return before;
}

std::string verdict_on(const WorldRun& run, const std::optional<Record>& before) {
    if (run.players_changed) return explain(Untimed::PlayersChanged) + " " + tr("It sets no record.");
    if (!before) return tr("The lab or a changed level had a part in this run, so it sets no record.");
    const std::int32_t best = (run.assisted ? before->assisted : before->unaided).ticks;
    if (best == 0 || run.ticks < best) return run.assisted ? tr("A new assisted best!") : tr("A new best!");
    return run.assisted ? tr("Your assisted best is {best}", {{"best", clock_text(best)}})
                        : tr("Your best is {best}", {{"best", clock_text(best)}});
}

void open_leg(App& app, WorldRun run);

/// One level of a world run. A win leads straight to the next.
class WorldRunMode : public LevelFileMode {
public:
    explicit WorldRunMode(WorldRun run) : run_(std::move(run)) {}

    bool is_first_visit(const PlayScreen& /*play*/) const override { return false; }
    bool may_skip(const PlayScreen& /*play*/) const override { return false; }

    void after_tick(const PlayScreen& play) override {
        const State& state = play.timeline().now();
        if (run_.ticks == 0) run_.players = state.players.size();
        if (play.log().time(state) > 0) ++run_.ticks;
        run_.players_changed |= run_.players != state.players.size();
        run_.assisted |= play.was_assisted();
        run_.counts &= play.counts() && !run_.players_changed;
        const bool ends_run = state.status == Status::Won && run_.stop + 1 == run_.world.main_stops;
        if (ends_run && run_.counts) record_before_run_ = save_world_run(play.app.profile, run_);
    }

    void show_results(PlayScreen& play) override {
        if (play.timeline().now().status != Status::Won) return PlayMode::show_results(play);
        App& app = play.app;
        app.close();
        if (++run_.stop < run_.world.main_stops) return open_leg(app, run_);
        const auto again = [&app, world = run_.world] { open_leg(app, {world}); };
        ask(app, tr("The whole world in {time}", {{"time", clock_text(run_.ticks)}}),
            verdict_on(run_, record_before_run_), {{tr("Back to the map")}, {tr("Run it again"), again}});
    }

    void draw(Canvas& canvas, const PlayScreen& /*play*/) const override {
        const std::string text =
            tr("Level {level} of {levels}, {time} in all",
               {{"level", run_.stop + 1}, {"levels", run_.world.main_stops}, {"time", clock_text(run_.ticks)}});
        draw_notice(canvas, {.text = text, .colour = ink::gold, .anchor = {0, 0}, .style = TextStyle::Note});
    }

private:
    WorldRun run_;
    std::optional<Record> record_before_run_;  ///< Set once the run has ended and been saved.
};

void open_leg(App& app, WorldRun run) {
    std::optional<PlayRequest> request = request_for(app, run.world.stops[run.stop].path);
    if (!request) return;
    request->mode = std::make_unique<WorldRunMode>(std::move(run));
    app.open<PlayScreen>(std::move(*request));
}

}  // namespace

Record world_record(const Progress& progress, const World& world, std::size_t players) {
    return record_on(progress, world_fingerprint(course_of(world), players));
}

void offer_world_run(App& app, const World& world) {
    if (!std::ranges::all_of(main_stops_of(world), &Stop::open))
        return app.tell(tr("Open every level on this world's path first."));
    const World course = course_of(world);
    if (course.stops.empty()) return app.tell(tr("This world has no level that is played against the clock."));
    const Record record = world_record(app.profile.progress(), world, app.seats.count());
    const std::string title =
        record.unaided.ticks > 0    ? tr("Best time: {time}", {{"time", clock_text(record.unaided.ticks)}})
        : record.assisted.ticks > 0 ? tr("Best time, assisted: {time}", {{"time", clock_text(record.assisted.ticks)}})
                                    : tr("Run the whole world");
    ask(app, title,
        tr("Play every level on the path but the jackpots, one after another, against one clock. It rests between "
           "levels, but a restart does not turn it back."),
        {{tr("Start the run"), [&app, course] { open_leg(app, {course}); }}, {tr("Back")}});
}

}  // namespace coop
