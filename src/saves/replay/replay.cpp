#include "saves/replay/replay.hpp"

#include <utility>

#include "levels/checks.hpp"
#include "platform/disk.hpp"
#include "saves/key_script.hpp"
#include "saves/replay/parts.hpp"
#include "text/checksum.hpp"

namespace coop {
namespace {

/// The version that is written. Every earlier one is read too.
constexpr int version = 4;
constexpr std::string_view marker = "coincoop_replay";

/// One line for each field, and for each entry of the level's `things`.
void lay_out(const Json& json, const std::string& indent, std::string& text) {
    text += json.is_object() ? '{' : '[';
    const char* separator = "\n";
    for (const auto& item : json.items()) {
        text += std::exchange(separator, ",\n") + indent + "  ";
        if (json.is_object()) text += dumped(item.key()) + ": ";
        if (item.key() == "level" || item.key() == "things") {
            lay_out(item.value(), indent + "  ", text);
        } else {
            text += dumped(item.value());
        }
    }
    text += '\n' + indent + (json.is_object() ? '}' : ']');
}

std::vector<KeyRun> script_from_json(const Json& json) {
    const auto keys = json.get<std::string>();
    KeyScript script = keys.empty() ? KeyScript{} : parse_key_script(keys, "keys");
    if (script.error) throw BadField("in its keys, " + script.error->message);
    return std::move(script.runs);
}

Replay from_json(const Json& json) {
    Replay replay{.level = level_from_json(field(json, "level"))};
    const Json& first = field(json, "start");
    replay.first = first.is_null() ? start(replay.level) : state_from_json(replay.level, first);
    if (find_heap(replay.level, replay.first.bodies)) throw BadField(std::string(heap_message));
    const Json& assists = field(json, "assists");
    replay.first.endless_lives = field(assists, "endless_lives").get<bool>();
    replay.speed = whole_field(assists, "speed", 1, 100);
    if (json.contains("score")) replay.score = whole_field<std::int64_t>(json, "score", INT64_MIN, INT64_MAX);
    if (json.contains("mistake")) {
        const std::optional<Mistake> mistake = mistake_named(field(json, "mistake").get<std::string>());
        if (!mistake) throw BadField("'mistake' has an unknown value");
        replay.mistake = *mistake;
    }

    const std::size_t others = replay.first.players.size() - 1;
    if (others > 0 && replay.mistake != Mistake::None) throw BadField("a mistake is for one player");
    std::vector<std::vector<KeyRun>> scripts{script_from_json(field(json, "keys"))};
    if (others > 0) {
        for (const Json& keys : list(field(json, "others_keys"), "others_keys", others, others))
            scripts.push_back(script_from_json(keys));
    }
    replay.keys = played_together(scripts);
    for (const Json& pair : list(field(json, "hashes"), "hashes", 1)) {
        const std::int32_t earliest = replay.hashes.empty() ? replay.first.tick : replay.hashes.back().tick + 1;
        replay.hashes.push_back(
            {whole_number(list(pair, "hashes", 2, 2)[0], "hashes", earliest, INT32_MAX - 1), from_hex(pair[1])});
    }
    return replay;
}

LoadedReplay damaged(const std::string& how) {
    return {.error = fmt::format("this replay is damaged ({}): get another copy, or record it again", how)};
}

}  // namespace

std::string checksum_of(const Json& json) { return hex(text_checksum(dumped(json))); }

std::string format_replay(const Replay& replay) {
    State fresh = start(replay.level);
    fresh.endless_lives = replay.first.endless_lives;
    Json hashes = Json::array();
    for (const Checksum each : replay.hashes) hashes.push_back({each.tick, hex(each.hash)});
    Json json{{marker, version},
              {"level", level_to_json(replay.level)},
              {"start", replay.first == fresh ? Json() : state_to_json(replay.level, replay.first)},
              {"assists", {{"endless_lives", replay.first.endless_lives}, {"speed", replay.speed}}},
              {"keys", replay.keys.empty() ? "" : format_key_script(replay.keys)},
              {"hashes", hashes}};
    for (std::size_t player = 1; player < replay.first.players.size(); ++player)
        json["others_keys"].push_back(format_key_script(replay.keys, player));
    if (replay.mistake != Mistake::None) json["mistake"] = name_of(replay.mistake);
    if (replay.score) json["score"] = *replay.score;
    json["checksum"] = checksum_of(json);
    std::string text;
    lay_out(json, "", text);
    return text + '\n';
}

std::string write_replay(const std::filesystem::path& path, const Replay& replay) {
    const std::string text = format_replay(replay);
    return text.size() > max_file_bytes ? too_large(max_file_bytes) : write_file(path, text);
}

bool is_replay(std::string_view text) {
    // A level may mention the marker, but cannot begin with a brace.
    const std::size_t first = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return first < text.size() && text[first] == '{' && text.substr(0, 200).find(marker) != std::string_view::npos;
}

LoadedReplay parse_replay(std::string_view text) {
    if (!is_replay(text)) {
        return {.error = "this is not a replay: save one from a run's results or the pause menu"};
    }
    try {
        Json json = parse_json(text);
        if (whole_field<std::int64_t>(json, marker, 1, INT64_MAX) > version) {
            return {.error = "this replay needs a newer release of Coin-Coop", .newer = true};
        }
        const auto checksum = field(json, "checksum").get<std::string>();
        json.erase("checksum");
        if (checksum_of(json) != checksum) return damaged("its checksum does not match");
        return {from_json(json)};
    } catch (const BadField& fault) {
        return damaged(fault.what());
    } catch (const Json::parse_error& fault) {
        return damaged(fault.byte >= text.size() ? "it is cut short" : fmt::format("at byte {}", fault.byte));
    } catch (const Json::exception&) {
        return damaged("a value has the wrong type");
    }
}

LoadedReplay load_replay(const std::filesystem::path& path) {
    const FileContent file = read_file(path);
    return file.error.empty() ? parse_replay(file.bytes) : LoadedReplay{.error = file.error};
}

Playback::Playback(const Replay& replay, StepFunction rules)
    : replay_(replay), rules_(std::move(rules)), result_{replay.first}, agreed_(replay.first.tick) {
    compare_hash();
}

void Playback::compare_hash() {
    const State& state = result_.last;
    if (next_hash_ == replay_.hashes.size() || replay_.hashes[next_hash_].tick != state.tick) return;
    if (replay_.hashes[next_hash_++].hash != hash(state) && !result_.divergence)
        result_.divergence = {agreed_, state.tick};
    if (!result_.divergence) agreed_ = state.tick;
}

bool Playback::play(std::uint64_t work) {
    constexpr std::uint64_t work_of_an_empty_tick = 16;
    State& state = result_.last;
    for (std::uint64_t done = 0; state.status == Status::Playing; --left_.ticks) {
        while (left_.ticks == 0 && next_run_ < replay_.keys.size()) left_ = replay_.keys[next_run_++];
        if (left_.ticks == 0) break;
        if (done >= work) return false;
        rules_ ? rules_(replay_.level, state, left_.keys, scratch_) : step(replay_.level, state, left_.keys, scratch_);
        done += work_of_an_empty_tick + state.bodies.size() + state.eggs.size() + scratch_.checks - result_.checks;
        result_.checks = scratch_.checks;
        compare_hash();
    }
    if (next_hash_ < replay_.hashes.size() && !result_.divergence)
        result_.divergence = {agreed_, replay_.hashes[next_hash_].tick};
    return true;
}

Verified verify_replay(const Replay& replay, const StepFunction& rules) {
    Playback playback(replay, rules);
    playback.play(UINT64_MAX);
    return playback.result();
}

}  // namespace coop
