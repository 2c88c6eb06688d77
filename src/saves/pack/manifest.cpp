#include "saves/pack/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "levels/level_keys.hpp"
#include "levels/toml/literals.hpp"
#include "levels/toml/parse.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr std::int64_t newest_pack_format = 1;

/// The outline goes first each time, as it refuses what is nested too deeply to parse.
Value parse_whole_toml(std::string_view text, Findings& findings) {
    outline(text, findings);
    const std::string mended = findings.stopped() ? "" : mend_typing(text, findings);
    if (!findings.stopped()) outline(mended, findings);
    return findings.stopped() ? Value{} : parse_toml(mended, findings);
}

bool is_newer_pack(const Value& root, Findings& findings) {
    for (const Field& field : root.fields) {
        if (usual_key(field.key) != "format") continue;
        if (read_integer(field.value, "format", findings).value_or(0) > newest_pack_format)
            findings.fatal(field.value.source, "this pack needs a newer release of Coin-Coop");
    }
    return findings.stopped();
}

std::vector<ListedLevel> read_listed_levels(const Value& list, Findings& findings) {
    if (list.type != Value::List) {
        findings.error(list.source,
                       fmt::format(R"('levels' must be a list such as ["a.toml", "b.toml"], not {})", describe(list)));
    } else if (list.items.empty()) {
        findings.error(list.source, "'levels' is empty; name the levels' files, or remove it to take them all");
    }
    std::vector<ListedLevel> levels;
    for (const Value& item : list.items) {
        if (const std::optional<std::string> name = read_text(item, "levels", findings))
            levels.push_back({std::string(trimmed(*name)), item.source});
    }
    return levels;
}

}  // namespace

Manifest read_manifest(std::string_view text, Findings& findings) {
    const Value root = parse_whole_toml(text, findings);
    if (is_newer_pack(root, findings)) return {};
    const Entries keys =
        match_keys(root, {"name", "author", "version", "description", "levels", "format"}, manifest_name, findings);
    const auto words = [&](std::string_view key) {
        const Field* field = keys.find(key);
        return field != nullptr ? std::string(trimmed(read_text(field->value, key, findings).value_or(""))) : "";
    };
    // As a number, 1.10 would be 1.1, so only a whole one may go without quotes.
    const Field* version = keys.find("version");
    const bool is_whole =
        version != nullptr && version->value.type == Value::Number && std::fmod(version->value.number, 1) == 0;
    Manifest manifest{words("name"), words("author"), std::nullopt,
                      is_whole ? fmt::format("{}", version->value.number) : words("version"), words("description")};
    if (const Field* levels = keys.find("levels")) manifest.levels = read_listed_levels(levels->value, findings);
    return manifest;
}

std::string manifest_text(const Manifest& manifest) {
    std::string text;
    const auto add = [&](std::string_view key, const std::string& words) {
        if (!words.empty()) text += fmt::format("{} = {}\n", key, text_literal(words));
    };
    add("name", manifest.name);
    add("author", manifest.author);
    add("version", manifest.version);
    add("description", manifest.description);
    if (!manifest.levels) return text;
    text += "levels = [\n";
    for (const ListedLevel& level : *manifest.levels) text += fmt::format("  {},\n", text_literal(level.name));
    return text + "]\n";
}

TomlRole role_of_toml(std::string_view bytes) {
    // Nearly every level is known by this, which spares a pack of a thousand from being parsed as it is opened.
    for (const std::string_view line : {"\nmap = ", "\nthings = ", "\n[[things]]"}) {
        if (bytes.starts_with(line.substr(1)) || bytes.find(line) != std::string_view::npos) return TomlRole::Level;
    }
    Findings findings;
    const Value root = parse_whole_toml(decode(bytes).text, findings);
    constexpr std::array<std::string_view, 2> contents{"map", "things"};
    bool has_level_key = false;
    for (const Field& field : root.fields) {
        const std::string key = usual_key(field.key);
        if (std::ranges::count(contents, key) > 0) return TomlRole::Level;
        // A `[header]` can take in the map below it, and a slip of the finger can hide it.
        const auto is_contents = [&](const Field& inner) { return std::ranges::count(contents, inner.key) > 0; };
        has_level_key |= find_level_key(key) != nullptr || closest(key, contents).has_value() ||
                         std::ranges::any_of(field.value.fields, is_contents);
    }
    return root.fields.empty() || has_level_key ? TomlRole::Undecided : TomlRole::Foreign;
}

}  // namespace coop
