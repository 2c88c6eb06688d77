#include "saves/store/saves.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "saves/json_fields.hpp"

namespace coop {
namespace {

/// `read(json, saved)` fills in a fresh `Saved`, and throws at a fault. Only a Good reading changes `saved`.
template <class Saved>
Reading parse_versioned(std::string_view text, int newest_version, Saved& saved, void (*read)(const Json&, Saved&)) {
    try {
        const Json json = parse_json(text);
        if (whole_field<std::int64_t>(json, "version", 1, INT64_MAX) > newest_version) return Reading::Newer;
        Saved whole_file;
        read(json, whole_file);
        saved = std::move(whole_file);
        return Reading::Good;
    } catch (const BadField&) {
        return Reading::Damaged;
    } catch (const Json::exception&) {
        return Reading::Damaged;
    }
}

constexpr int saves_version = 1;

struct Switch {
    std::string_view name;
    bool Settings::*value;
};
constexpr std::array<Switch, 10> switches{{{"full_screen", &Settings::full_screen},
                                           {"shake", &Settings::shake},
                                           {"flashes", &Settings::flashes},
                                           {"ghost", &Settings::ghost},
                                           {"endless_lives", &Settings::endless_lives},
                                           {"gold_ghost", &Settings::gold_ghost},
                                           {"open_all", &Settings::open_all},
                                           {"touch_mirrored", &Settings::touch_mirrored},
                                           {"point_to_steer", &Settings::point_to_steer},
                                           {"rumble", &Settings::rumble}}};

/// A record's fields that are left out of the file until they are true.
struct Mark {
    std::string_view name;
    bool Record::*value;
};
constexpr std::array<Mark, 5> record_marks{{{"flawless", &Record::flawless},
                                            {"complete", &Record::complete},
                                            {"skipped", &Record::skipped},
                                            {"finished", &Record::finished},
                                            {"beat_ghost", &Record::beat_ghost}}};

struct Slider {
    std::string_view name;
    int Settings::*value;
    int least, most = 100;
};
constexpr std::array<Slider, 5> sliders{{{"music", &Settings::music, 0},
                                         {"effects", &Settings::effects, 0},
                                         {"speed", &Settings::speed, 50},
                                         {"text_size", &Settings::text_size, 100, 200},
                                         {"touch_size", &Settings::touch_size, 70, 150}}};

void read_bindings(const Json& json, Bindings& bindings) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
        if (json.is_object() && !json.contains(action_names[action])) continue;
        const Json& binding = field(json, action_names[action]);
        const Json& keys = list(field(binding, "keys"), "keys", 2, 2);
        bindings[action] = {{whole_number(keys[0], "keys", 0, 511), whole_number(keys[1], "keys", 0, 511)},
                            whole_field(binding, "button", -1, 63)};
    }
}

Json bindings_as_json(const Bindings& bindings) {
    Json json;
    for (std::size_t action = 0; action < action_names.size(); ++action)
        json[action_names[action]] = {{"keys", bindings[action].keys}, {"button", bindings[action].button}};
    return json;
}

void carry_bindings(Bindings& theirs, const Bindings& before, const Bindings& mine) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
        const Binding &old = before[action], &changed = mine[action];
        for (std::size_t n = 0; n < old.keys.size(); ++n) {
            if (changed.keys[n] != old.keys[n]) theirs[action].keys[n] = changed.keys[n];
        }
        if (changed.button != old.button) theirs[action].button = changed.button;
    }
}

/// A setting that the file leaves out keeps its default, so that adding one needs no new version.
void read_saved_settings(const Json& json, Settings& settings) {
    for (const auto [name, value] : switches) {
        if (json.contains(name)) settings.*value = field(json, name).get<bool>();
    }
    for (const auto [name, value, least, most] : sliders) {
        if (json.contains(name)) settings.*value = whole_field(json, name, least, most);
    }
    if (json.contains("window")) {
        const Json& window = field(json, "window");
        settings.window = {whole_field(window, "w", 1, WindowSize::most),
                           whole_field(window, "h", 1, WindowSize::most)};
    }
    if (json.contains("language")) settings.language = field(json, "language").get<std::string>();
    if (json.contains("hat")) settings.hat = field(json, "hat").get<std::string>();
    if (json.contains("layers")) settings.layers = field(json, "layers").get<std::vector<std::string>>();
    if (json.contains("bindings")) read_bindings(field(json, "bindings"), settings.bindings);
    if (json.contains("shared_keys")) read_bindings(field(json, "shared_keys"), settings.shared_keys);
}

/// A path as JSON can hold it, with U+FFFD for whatever is not UTF-8.
std::string as_json_text(const std::string& path) { return Json::parse(dumped(path)).get<std::string>(); }

std::string stored_level_path(const Json& entry) {
    if (!entry.contains("level_bytes")) return field(entry, "level").get<std::string>();
    std::string path;
    for (const Json& byte : list(field(entry, "level_bytes"), "level_bytes"))
        path += static_cast<char>(whole_number(byte, "level_bytes", 0, 255));
    return path;
}

Best stored_best(const Json& json) {
    Best best{whole_field(json, "ticks", 0, INT32_MAX), whole_field<std::int64_t>(json, "score", 0, INT64_MAX)};
    if (!json.contains("splits")) return best;
    for (const Json& split : list(field(json, "splits"), "splits")) {
        best.splits.push_back(
            {whole_field<ThingId>(split, "checkpoint", 0, nothing), whole_field(split, "ticks", 0, INT32_MAX)});
    }
    return best;
}

Json best_as_json(const Best& best) {
    Json json{{"ticks", best.ticks}, {"score", best.score}};
    for (const Split split : best.splits)
        json["splits"].push_back(Json{{"checkpoint", split.checkpoint}, {"ticks", split.ticks}});
    return json;
}

Record stored_record(const Json& entry) {
    Record record{from_hex(field(entry, "fingerprint")), stored_best(field(entry, "unaided")),
                  stored_best(field(entry, "assisted"))};
    for (const auto [name, value] : record_marks) {
        if (entry.contains(name)) record.*value = field(entry, name).get<bool>();
    }
    if (entry.contains("chicks")) record.chicks = whole_field<std::uint32_t>(entry, "chicks", 0, UINT32_MAX);
    if (entry.contains("steps")) record.steps = whole_field<std::uint32_t>(entry, "steps", 0, UINT32_MAX);
    if (entry.contains("haul")) record.haul = whole_field<std::int64_t>(entry, "haul", 0, INT64_MAX);
    return record;
}

void read_saved_progress(const Json& json, Progress& progress) {
    for (const Json& entry : list(field(json, "levels"), "levels")) {
        // The first release could list a path that is not UTF-8 twice.
        Record& record = progress[stored_level_path(entry)];
        record = improved(record, stored_record(entry));
    }
}

Best better(const Best& a, const Best& b) {
    const Best& quicker = a.ticks == 0 || (b.ticks > 0 && b.ticks <= a.ticks) ? b : a;
    return {quicker.ticks, std::max(a.score, b.score), quicker.splits};
}

constexpr int rush_bests_version = 1;

std::string date_field(const Json& entry) {
    constexpr std::string_view form = "0000-00-00";
    auto date = field(entry, "date").get<std::string>();
    const auto fits = [](char c, char wanted) { return wanted == '-' ? c == '-' : c >= '0' && c <= '9'; };
    if (!std::ranges::equal(date, form, fits)) throw BadField("'date' is not a date");
    return date;
}

RushScore read_rush_score(const Json& entry) {
    return {{field(entry, "level").get<std::string>(), from_hex(field(entry, "fingerprint"))},
            whole_field<std::int64_t>(entry, "score", 0, INT64_MAX),
            whole_field(entry, "longest_streak", 0, INT32_MAX),
            date_field(entry),
            whole_field<std::int64_t>(entry, "seed", 0, INT64_MAX),
            field(entry, "daily").get<bool>(),
            field(entry, "assisted").get<bool>(),
            entry.contains("id") ? whole_field<std::uint32_t>(entry, "id", 0, UINT32_MAX) : 0};
}

void sort_by_score(RushBests& bests) { std::ranges::stable_sort(bests, std::greater{}, &RushScore::score); }

void read_saved_bests(const Json& json, RushBests& bests) {
    for (const Json& entry : list(field(json, "runs"), "runs")) bests.push_back(read_rush_score(entry));
    sort_by_score(bests);
}

}  // namespace

Settings with_changes(Settings theirs, const Settings& before, const Settings& mine) {
    const auto carry = [&](auto value) {
        if (mine.*value != before.*value) theirs.*value = mine.*value;
    };
    for (const Switch each : switches) carry(each.value);
    for (const Slider each : sliders) carry(each.value);
    carry_bindings(theirs.bindings, before.bindings, mine.bindings);
    carry_bindings(theirs.shared_keys, before.shared_keys, mine.shared_keys);
    carry(&Settings::language);
    carry(&Settings::hat);
    carry(&Settings::layers);
    carry(&Settings::window);
    return theirs;
}

Record record_on(const Progress& progress, std::uint64_t level) {
    std::optional<Record> best;
    for (const auto& entry : progress) {
        if (level != 0 && entry.second.level == level) best = improved(best.value_or(Record{level}), entry.second);
    }
    return best.value_or(Record{});
}

Progress joined(const Progress& a, const Progress& b) {
    // A version that had the bare path on either side is filed first, and so keeps it if it can.
    std::map<std::tuple<bool, std::string, std::uint64_t>, Record> versions;
    for (const Progress* side : {&a, &b}) {
        for (const auto& [key, record] : *side) {
            const std::string ending = '@' + hex(record.level);
            const bool versioned = key.ends_with(ending);
            Record& both = versions[{versioned, versioned ? key.substr(0, key.rfind('@')) : key, record.level}];
            both = improved(both, record);
        }
    }
    Progress all;
    for (const auto& [version, record] : versions) {
        Record& both = all[key_of_version(all, std::get<1>(version), record.level)];
        both = improved(both, record);
    }
    return all;
}

Record find_record(const Progress& progress, const std::string& level) {
    auto found = progress.find(level);
    if (found == progress.end()) found = progress.find(as_json_text(level));  // As the first release stored it.
    return found == progress.end() ? Record{} : found->second;
}

std::string key_of_version(const Progress& progress, const std::string& level, std::uint64_t fingerprint) {
    const std::string versioned = level + '@' + hex(fingerprint);
    const auto plain = progress.find(level);
    const bool taken = plain != progress.end() && plain->second.level != fingerprint;
    return taken || progress.contains(versioned) ? versioned : level;
}

std::vector<Record> versions_of(const Progress& progress, std::span<const std::string> levels) {
    std::vector<Record> versions;
    for (const std::string& level : levels) {
        for (auto entry = progress.lower_bound(level); entry != progress.end() && entry->first.starts_with(level);
             ++entry) {
            if (entry->first == level || entry->first[level.size()] == '@') versions.push_back(entry->second);
        }
    }
    return versions;
}

Record improved(const Record& old, const Record& newer) {
    if (old.level != newer.level) return newer;
    Record both{newer.level, better(old.unaided, newer.unaided), better(old.assisted, newer.assisted)};
    for (const Mark mark : record_marks) both.*mark.value = old.*mark.value || newer.*mark.value;
    both.chicks = old.chicks | newer.chicks;
    both.steps = old.steps | newer.steps;
    both.haul = std::max(old.haul, newer.haul);
    return both;
}

Reading parse_saved(std::string_view text, Settings& settings) {
    return parse_versioned(text, saves_version, settings, read_saved_settings);
}
Reading parse_saved(std::string_view text, Progress& progress) {
    return parse_versioned(text, saves_version, progress, read_saved_progress);
}

std::string format_saved(const Settings& settings) {
    Json json{{"version", saves_version}};
    for (const auto [name, value, least, most] : sliders) json[name] = settings.*value;
    for (const auto [name, value] : switches) json[name] = settings.*value;
    json["layers"] = settings.layers;
    if (!settings.language.empty()) json["language"] = settings.language;
    if (!settings.hat.empty()) json["hat"] = settings.hat;
    if (settings.window != WindowSize{}) json["window"] = {{"w", settings.window.w}, {"h", settings.window.h}};
    json["bindings"] = bindings_as_json(settings.bindings);
    if (settings.shared_keys != default_shared_keys) json["shared_keys"] = bindings_as_json(settings.shared_keys);
    return dumped(json, 2) + '\n';
}

std::string format_saved(const Progress& progress) {
    Json levels = Json::array();
    for (const auto& [level, record] : progress) {
        levels.push_back({{"level", level},
                          {"fingerprint", hex(record.level)},
                          {"unaided", best_as_json(record.unaided)},
                          {"assisted", best_as_json(record.assisted)}});
        for (const auto [name, value] : record_marks) {
            if (record.*value) levels.back()[name] = true;
        }
        if (record.chicks != 0) levels.back()["chicks"] = record.chicks;
        if (record.steps != 0) levels.back()["steps"] = record.steps;
        if (record.haul != 0) levels.back()["haul"] = record.haul;
        if (as_json_text(level) != level)
            levels.back()["level_bytes"] = std::vector<std::uint8_t>(level.begin(), level.end());
    }
    return dumped({{"version", saves_version}, {"levels", levels}}, 2) + '\n';
}

void add_run(RushBests& bests, const RushScore& run) { bests = joined(bests, {run}); }

RushBests joined(const RushBests& a, const RushBests& b) {
    RushBests bests = a;
    for (const RushScore& run : b) {
        if (std::ranges::count(a, run) == 0) bests.push_back(run);
    }
    sort_by_score(bests);
    std::map<std::tuple<ArenaId, bool>, std::size_t> places_taken;
    std::set<std::tuple<ArenaId, bool, std::string>> days_taken;
    std::set<std::tuple<ArenaId, std::int64_t, std::uint32_t>> runs_entered;
    RushBests kept;
    for (const RushScore& each : bests) {
        if (each.id != 0 && !runs_entered.emplace(each.arena, each.seed, each.id).second) continue;
        const bool in_table = ++places_taken[{each.arena, each.assisted}] <= rush_table_rows;
        const bool best_of_day = each.daily && days_taken.emplace(each.arena, each.assisted, each.date).second;
        if (in_table || best_of_day) kept.push_back(each);
    }
    return kept;
}

std::vector<RushScore> table_of(const RushBests& bests, const ArenaId& arena) {
    std::vector<RushScore> table;
    for (const RushScore& run : bests) {
        if (run.arena == arena && table.size() < rush_table_rows) table.push_back(run);
    }
    return table;
}

std::optional<RushScore> best_of(const RushBests& bests, const ArenaId& arena, std::string_view day) {
    for (const bool assisted : {false, true}) {
        const auto found = std::ranges::find_if(bests, [&](const RushScore& run) {
            return run.arena == arena && run.assisted == assisted && (day.empty() || (run.daily && run.date == day));
        });
        if (found != bests.end()) return *found;
    }
    return std::nullopt;
}

Reading parse_saved(std::string_view text, RushBests& bests) {
    return parse_versioned(text, rush_bests_version, bests, read_saved_bests);
}

std::string format_saved(const RushBests& bests) {
    Json runs = Json::array();
    for (const RushScore& run : bests) {
        runs.push_back({{"level", run.arena.level},
                        {"fingerprint", hex(run.arena.fingerprint)},
                        {"score", run.score},
                        {"longest_streak", run.longest_streak},
                        {"date", run.date},
                        {"seed", run.seed},
                        {"daily", run.daily},
                        {"assisted", run.assisted}});
        if (run.id != 0) runs.back()["id"] = run.id;
    }
    return dumped({{"version", rush_bests_version}, {"runs", runs}}, 2) + '\n';
}

}  // namespace coop
