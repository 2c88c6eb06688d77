#include "app/campaign/campaign.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <sstream>

#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

/// Once this many levels of the first world are passed, every world opens but the last.
constexpr int levels_that_open_worlds = 3;
/// About the coins that a released level held.
constexpr std::int64_t usual_released_haul = 30;

/// From the lines such as "# formerly: 1-world/03-name.toml".
std::vector<std::string> former_ids(const std::string& text) {
    constexpr std::string_view mark = "# formerly:";
    std::vector<std::string> ids;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(mark)) continue;
        std::ranges::replace(line, ',', ' ');
        std::istringstream words(line.substr(mark.size()));
        for (std::string id; words >> id;) ids.push_back(id);
    }
    return ids;
}

bool largest_enemy_is_hawk(const Level& level) {
    const auto size = [](const Thing& thing) { return has(thing.kind, Prey) ? thing.box.w : 0; };
    return std::ranges::max_element(level.things, {}, size)->kind == Kind::Hawk;
}

void fill_in_record(Stop& stop, const Progress& progress) {
    stop.record = record_on(progress, stop.fingerprint);
    stop.finished = is_won(stop.record);
    stop.record.skipped = false;  // What is skipped is a place on the path, whatever level stands there.
    for (const Record& version : versions_of(progress, stop.ids)) {
        stop.finished |= is_won(version);
        stop.record.skipped |= version.skipped;
        if (version.level == stop.fingerprint) continue;
        stop.earlier.finished |= is_won(version);
        stop.earlier.chicks |= version.chicks;
        stop.earlier.haul = std::max(stop.earlier.haul, version.haul);
    }
    if (!stop.finished) stop.standards.marks = {};
}

/// `way_is_clear` says whether the stop before the world's first has been passed. Returns the same for the next world.
bool open_stops(World& world, bool way_is_clear, bool open_all) {
    bool reached = false;
    for (Stop& stop : std::span(world.stops).first(world.main_stops)) {
        stop.open = open_all || way_is_clear || stop.is_passed();
        way_is_clear = stop.is_passed();
        reached |= stop.open;
        world.chicks += stop.chicks;
        world.chicks_home += stop.chicks_home_with(stop.record);
    }
    int thirds = 0;
    for (Stop& stop : std::span(world.stops).subspan(world.main_stops)) {
        stop.chicks_needed = (world.chicks * std::min(++thirds, 3) + 2) / 3;
        stop.open = open_all || stop.finished || (reached && world.chicks_home >= stop.chicks_needed);
    }
    return way_is_clear;
}

int stops_passed(const World& world) {
    return static_cast<int>(std::ranges::count_if(std::span(world.stops).first(world.main_stops), &Stop::is_passed));
}

std::vector<const Stop*> main_path(const Campaign& campaign) {
    std::vector<const Stop*> path;
    for (const World& world : campaign) {
        for (const Stop& stop : std::span(world.stops).first(world.main_stops)) path.push_back(&stop);
    }
    return path;
}

template <class Wanted>
const Stop* first_stop(const Campaign& campaign, const Wanted& wanted) {
    for (const World& world : campaign) {
        if (const auto found = std::ranges::find_if(world.stops, wanted); found != world.stops.end()) return &*found;
    }
    return nullptr;
}

}  // namespace

int Stop::chicks_home_with(const Record& own) const {
    return std::min(chicks, std::popcount(own.chicks | earlier.chicks));
}

void describe_stop(Stop& stop, const Level& level) {
    stop.name = level.name;
    stop.hint = level.hint;
    stop.fingerprint = fingerprint(level);
    stop.mode = level.mode;
    stop.standards = standards_of(level);
    stop.chicks = static_cast<int>(level.count(Kind::Chick));
    stop.jackpot = level.goal == Goal::Jackpot;
    stop.hawk_boss = largest_enemy_is_hawk(level);
}

Stop CampaignReader::stop_for(const Catalogue& catalogue, const std::filesystem::path& path) {
    std::error_code ignored;
    const auto changed = last_write_time(path, ignored);
    auto& [loaded_at, stop] = loaded_[path];
    if (!stop.id.empty() && loaded_at == changed) return stop;

    loaded_at = changed;
    stop = {.path = path, .id = catalogue.id_of(path), .name = path.stem().string()};
    stop.hard = stop.name.starts_with('x');
    stop.ids = former_ids(read_file(path).bytes);
    stop.ids.push_back(stop.id);
    if (const Loaded loaded = load_level(path); loaded.level) describe_stop(stop, *loaded.level);
    return stop;
}

Campaign CampaignReader::read(const Catalogue& catalogue, const Progress& progress, bool open_all) {
    Campaign campaign;
    for (const LevelGroup& group : catalogue.groups()) {
        if (!group.in_campaign) continue;
        World world{group.title};
        for (const std::filesystem::path& path : group.levels)
            fill_in_record(world.stops.emplace_back(stop_for(catalogue, path)), progress);
        std::ranges::stable_sort(world.stops, {}, &Stop::hard);
        world.main_stops = static_cast<std::size_t>(std::ranges::count(world.stops, false, &Stop::hard));
        if (world.main_stops > 0) campaign.push_back(std::move(world));
    }
    bool way_is_clear = true;
    for (World& world : campaign) {
        if (&world != &campaign.front() && &world != &campaign.back()) {
            world.levels_needed = std::max(0, levels_that_open_worlds - stops_passed(campaign.front()));
            way_is_clear |= world.levels_needed == 0;
        }
        way_is_clear = open_stops(world, way_is_clear, open_all);
    }
    return campaign;
}

std::optional<std::int64_t> CampaignReader::stored_score(const Profile& profile, std::uint64_t level) {
    if (const auto known = stored_scores_.find(level); known != stored_scores_.end()) return known->second;
    const std::optional<Replay> run = profile.best_run(run_file(level));
    if (!run) return std::nullopt;
    // Enough for any released level, and no longer than a window can wait.
    constexpr std::uint64_t most_work = 20'000'000;
    Playback playback(*run, [](const Level& played, State& state, Keys keys, Scratch& scratch) {
        scratch.broadphase = Broadphase::Cached;
        step(played, state, keys, scratch);
    });
    playback.play(most_work);
    return stored_scores_[level] = playback.result().last.score;
}

void CampaignReader::count_released_hauls(Campaign& campaign, const Profile& profile) {
    for (World& world : campaign) {
        for (Stop& stop : world.stops) {
            for (const Record& version : versions_of(profile.progress(), stop.ids)) {
                if (!is_won(version) || version.haul > 0) continue;
                // On today's level, a win with no run is one that was rewound, and brought nothing home.
                const std::int64_t estimate = version.level == stop.fingerprint ? 0 : usual_released_haul;
                stop.earlier.haul =
                    std::max(stop.earlier.haul, stored_score(profile, version.level).value_or(estimate));
            }
        }
    }
}

const Stop* find_stop(const Campaign& campaign, const std::string& id) {
    return first_stop(campaign, [&](const Stop& stop) { return stop.id == id; });
}

const Stop* stop_after(const Campaign& campaign, const std::string& id) {
    const std::vector<const Stop*> path = main_path(campaign);
    const auto here = std::ranges::find(path, id, &Stop::id);
    return path.end() - here > 1 ? here[1] : nullptr;
}

const Stop* stop_before(const Campaign& campaign, const std::string& id) {
    const std::vector<const Stop*> path = main_path(campaign);
    const auto here = std::ranges::find(path, id, &Stop::id);
    return here == path.begin() || here == path.end() ? nullptr : here[-1];
}

const Stop* stop_to_continue_at(const Campaign& campaign) {
    const Stop* next =
        first_stop(campaign, [](const Stop& stop) { return !stop.hard && stop.open && !stop.is_passed(); });
    return next != nullptr ? next : first_stop(campaign, [](const Stop& stop) { return stop.open && !stop.finished; });
}

bool has_opened_worlds(const Campaign& campaign, const Stop& stop, const Record& before) {
    const bool is_newly_passed = stop.finished && !is_won(before) && !stop.earlier.finished && !stop.record.skipped;
    return campaign.size() > 2 && is_newly_passed && !stop.hard &&
           std::ranges::count(campaign.front().stops, stop.id, &Stop::id) > 0 &&
           stops_passed(campaign.front()) == levels_that_open_worlds;
}

bool can_skip(const Campaign& campaign, const std::string& id) {
    const Stop* stop = find_stop(campaign, id);
    return stop != nullptr && stop->open && !stop->is_passed() && stop_after(campaign, id) != nullptr;
}

}  // namespace coop
