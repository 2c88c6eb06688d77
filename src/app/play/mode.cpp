#include "app/play/mode.hpp"

#include <utility>

#include "app/campaign/ending.hpp"
#include "app/campaign/farm.hpp"
#include "app/menus/title.hpp"
#include "app/play/play_screen.hpp"
#include "app/play/results.hpp"
#include "language/translate.hpp"
#include "render/level_words.hpp"
#include "render/notice.hpp"
#include "saves/pack/proof.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

/// The hard level that `stop` has just opened by bringing home more chicks than `before` had, or null.
const Stop* hard_level_opened(const World& world, const Stop& stop, const Record& before) {
    const int had =
        world.chicks_home - (stop.hard ? 0 : stop.chicks_home_with(stop.record) - stop.chicks_home_with(before));
    for (const Stop& other : world.stops) {
        if (other.hard && had < other.chicks_needed && other.chicks_needed <= world.chicks_home) return &other;
    }
    return nullptr;
}

/// What a win has opened and bought, a line for each.
std::string news_of_win(const Campaign& campaign, const World& world, const Stop& stop, const Record& before) {
    std::string news = farm_news(campaign, stop, before);
    const auto add = [&](const std::string& line) { news += (news.empty() ? "" : "\n") + line; };
    if (const Stop* hard = hard_level_opened(world, stop, before)) {
        add(tr("Your chicks have opened a hard level: {level}",
               {{"level", isolated(LevelName{hard->name, hard->hint}.shown())}}));
    }
    if (has_opened_worlds(campaign, stop, before)) add(tr("More worlds are open on the map."));
    return news;
}

/// Goes straight to the next level or, if it is in another world, to its stop on the map. After the last comes the
/// ending.
void go_on_in_campaign(PlayScreen& play) {
    App& app = play.app;
    const Campaign campaign = app.campaign();
    const Stop* next = stop_after(campaign, play.record_id());
    play.give_up(1);
    if (next == nullptr) return app.open<EndingScreen>();
    if (next->path.parent_path().filename() == std::filesystem::path(app.map_focus).parent_path())
        open_level(app, next->path);
    app.map_focus = next->id;
}

WayOn way_on_in_campaign(PlayScreen& play) {
    const std::string id = play.record_id();
    const Campaign campaign = play.app.campaign();
    WayOn way{.go = [&play] { go_on_in_campaign(play); }};
    for (const World& world : campaign) {
        const auto stop = std::ranges::find(world.stops, id, &Stop::id);
        if (stop == world.stops.end()) continue;
        if (const std::optional<Record>& before = play.record_before())
            way.news = news_of_win(campaign, world, *stop, *before);
        if (stop->hard || !stop->is_passed()) break;
        const bool is_boss = id == world.stops[world.main_stops - 1].id;
        way.label = !is_boss ? tr("Next level") : &world == &campaign.back() ? tr("Go home") : tr("Next world");
    }
    return way;
}

class TestRunMode : public PlayMode {
public:
    explicit TestRunMode(TestRun run) : PlayMode(false), run_(std::move(run)) { run_.trail.clear(); }

    const State* first_state() const override { return run_.from ? &*run_.from : nullptr; }
    void level_changed() override { run_.from.reset(); }
    bool is_over_editor() const override { return true; }

    /// The editor's. Text that it is given reaches this run too.
    Subject subject(PlayScreen& play) const override {
        Subject subject = run_.editor.subject().value();
        subject.take_text = [&play, edited = subject](std::string bytes) {
            edited.take_text(std::move(bytes));
            play.take_version(parse_level(edited.text().bytes, edited.path.string()));
        };
        return subject;
    }

    void after_tick(const PlayScreen& play) override {
        const State& now = play.timeline().now();
        const bool is_fair = !play.untimed() && !play.was_assisted() && !has_extra_players(play.level());
        if (now.status == Status::Won && is_fair) run_.won(play.log().time(now));
    }

    /// The trail has one point for each tick, so that going back in time shortens it.
    void after_frame(const PlayScreen& play) override {
        const Timeline& run = play.timeline();
        run_.trail.resize(static_cast<std::size_t>(run.now().tick) + 1,
                          box_of(run.level(), run.now(), play.player().id).centre());
    }

    void draw(Canvas& canvas, const PlayScreen& play) const override {
        if (play.app.top() != &play || !play.problems().empty()) return;
        const bool has_keys = canvas.device == Device::Keyboard;
        draw_notice(canvas, {.text = has_keys ? tr("Test run      F5 or Esc: back to the editor") : tr("Test run"),
                             .anchor = {0.5F, 1},
                             .style = TextStyle::Note});
    }

private:
    TestRun run_;
};

}  // namespace

Subject PlayMode::subject(PlayScreen& play) const { return Subject{.screen = &play, .path = play.path()}; }

std::size_t PlayMode::least_players() const {
    const State* const first = rival ? &rival->replay.first : first_state();
    return first != nullptr ? first->players.size() : 1;
}

void PlayMode::show_results(PlayScreen& play) { play.app.open<ResultsScreen>(play); }

std::vector<KeyRun> LevelFileMode::proof(const PlayScreen& play) const { return proof_beside(play.path()).keys; }

std::string LevelFileMode::record_id(const PlayScreen& play) const {
    return play.path().empty() ? "" : play.app.catalogue.id_of(play.path());
}

bool LevelFileMode::is_first_visit(const PlayScreen& play) const {
    if (rival || !is_campaign_id(record_id(play))) return false;
    const Campaign campaign = play.app.campaign();
    const Stop* stop = find_stop(campaign, record_id(play));
    return stop != nullptr && !stop->finished;
}

bool LevelFileMode::may_skip(const PlayScreen& play) const {
    return !rival && !play.path().empty() && can_skip(play.app.campaign(), record_id(play));
}

WayOn LevelFileMode::way_on(PlayScreen& play) const {
    if (is_campaign_id(record_id(play))) return way_on_in_campaign(play);
    const std::optional<std::filesystem::path> next = play.app.catalogue.after(play.path());
    if (!next) return {};
    return {tr("Next level"), [&app = play.app, path = *next] {
                const bool alone = app.depth() == 2;
                app.close(2);
                if (alone) app.open<TitleScreen>();
                open_level(app, path);
            }};
}

void skip_level(PlayScreen& play) {
    Profile& profile = play.app.profile;
    profile.reread();
    const Campaign campaign = play.app.campaign();
    if (const Stop* stop = find_stop(campaign, play.record_id()))
        profile.note(stop->id, {.level = stop->fingerprint, .skipped = true});
    go_on_in_campaign(play);
}

std::unique_ptr<PlayMode> test_run_mode(TestRun run) { return std::make_unique<TestRunMode>(std::move(run)); }

}  // namespace coop
