#include "cli/inputs.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "levels/values.hpp"
#include "platform/disk.hpp"
#include "saves/key_script.hpp"
#include "saves/pack/pack.hpp"

namespace coop {

Loaded load_and_report(const std::string& path) {
    Loaded loaded = load_level(path);
    if (!loaded.level && is_replay_file(path))
        loaded.diagnostics = {{.message = "this is a replay, not a level: use replay, verify or film", .file = path}};
    if (std::error_code absent; !loaded.level && std::filesystem::is_regular_file(path, absent) && is_pack(path))
        loaded.diagnostics = {{.message = "this is a pack, not a level: use play, check or solve", .file = path}};
    print_diagnostics(loaded.diagnostics);
    return loaded;
}

bool is_replay_file(const std::string& path) {
    std::error_code absent;
    return std::filesystem::is_regular_file(path, absent) && is_replay(read_file(path).bytes);
}

std::optional<Replay> load_replay_or_report(const std::string& file) {
    LoadedReplay loaded = load_replay(file);
    if (!loaded.replay) print_error(file, loaded.error);
    return std::move(loaded.replay);
}

bool refuses_mistake(Mistake mistake, std::size_t players) {
    const bool is_wrong = mistake != Mistake::None && players > 1;
    if (is_wrong) print_error("coincoop", "--mistake is for one player");
    return is_wrong;
}

KeysOption read_keys_option(std::span<const std::string> arguments, Mistake mistake) {
    KeysOption option{.players = std::max<std::size_t>(1, arguments.size())};
    if (option.players > max_players) {
        print_error("coincoop", fmt::format("each --keys is one player, and there are at most {}", max_players));
        return {.status = exit_usage};
    }
    if (refuses_mistake(mistake, option.players)) return {.status = exit_usage};
    std::vector<std::vector<KeyRun>> scripts;
    for (const std::string& argument : arguments) {
        const bool from_file = argument.size() > 1 && argument.starts_with('@');
        const std::string name = from_file ? option.files.emplace_back(argument.substr(1)) : "--keys";
        const FileContent content = from_file ? read_file(name) : FileContent{argument};
        if (!content.error.empty()) {
            print_error(name, content.error);
            return {.status = exit_failure};
        }
        KeyScript script = parse_key_script(content.bytes, name);
        if (script.error) {
            print_diagnostics({&*script.error, 1});
            return {.status = exit_usage};
        }
        scripts.push_back(std::move(script.runs));
    }
    option.runs = played_together(scripts);
    return option;
}

std::optional<Vec> parse_place(const std::string& text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) return std::nullopt;
    Findings unused;
    const auto x = read_stored({.type = Value::Text, .text = text.substr(0, comma)}, "x", coordinate_range, unused);
    const auto y = read_stored({.type = Value::Text, .text = text.substr(comma + 1)}, "y", coordinate_range, unused);
    return x && y ? std::optional(Vec{*x, *y}) : std::nullopt;
}

}  // namespace coop
