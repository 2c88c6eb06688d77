// A file goes through these stages, each in a file of its own:
//   text/encoding -> toml/outline -> toml/typing_habits -> toml/parse
//   -> level_keys, map, thing_keys -> checks, no_effect
#include "levels/level_file.hpp"

#include <fmt/format.h>

#include "levels/checks.hpp"
#include "levels/lesson/lab_line.hpp"
#include "levels/lesson/lesson_keys.hpp"
#include "levels/level_keys.hpp"
#include "levels/map.hpp"
#include "levels/no_effect.hpp"
#include "levels/tiled/tiled.hpp"
#include "levels/toml/parse.hpp"
#include "platform/disk.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// A `[header]` takes in every key below it, which surprises people. This reports the level's own keys that fell under
/// one, and moves them to `fallen` so that they are not also reported as missing.
void take_fallen_keys(Value& table, const std::string& path, bool in_list, std::vector<Field>& fallen,
                      Findings& findings) {
    for (Value& item : table.items) take_fallen_keys(item, path, true, fallen, findings);
    // A step's dials share names with the level's keys.
    if (!table.has_header || lower_case(path) == "lesson.set") return;
    const std::string header = in_list ? "[" + path + "]" : path;
    std::vector<Field> own;
    for (Field& field : table.fields) {
        // An entry of the legend may be called `seed` or `target`. No key of the level holds a `type`.
        const bool is_entry = std::ranges::count(field.value.fields, "type", &Field::key) > 0;
        if (find_level_key(lower_case(field.key)) != nullptr && !is_entry && field.source.line > table.source.line) {
            findings.error(field.source,
                           fmt::format("{} fell under the [{}] header on line {}; move it above the first header",
                                       in_quotes(field.key), header, table.source.line));
            fallen.push_back(std::move(field));
        } else {
            take_fallen_keys(field.value, path + "." + printable(first_characters(field.key, 20)), false, fallen,
                             findings);
            own.push_back(std::move(field));
        }
    }
    table.fields = std::move(own);
}

void restore_fallen_keys(Value& root, Findings& findings) {
    std::vector<Field> fallen;
    for (Field& field : root.fields) {
        take_fallen_keys(field.value, printable(first_characters(field.key, 20)), false, fallen, findings);
    }
    for (Field& field : fallen) {
        const auto same = [&](const Field& other) { return lower_case(other.key) == lower_case(field.key); };
        if (std::ranges::none_of(root.fields, same)) root.fields.push_back(std::move(field));
    }
}

void read_things(const Field& list, LevelBuilder& builder) {
    if (list.value.type != Value::List) {
        builder.findings.error(list.value.source,
                               "'things' must be a list: write things = [ { type = \"coin\", x = 0, y = 0 } ], or "
                               "[[things]] with double brackets above each one");
    }
    for (const Value& entry : list.value.items) {
        if (builder.findings.stopped()) return;
        read_thing(entry, builder);
    }
}

void check_whole(const Entries& keys, LevelBuilder& builder) {
    const Field *map = keys.find("map"), *things = keys.find("things"), *goal = keys.find("goal");
    // With either of these unread, everything in it would seem to be missing.
    if (map != nullptr && map->value.type != Value::Text) return;
    if (things != nullptr && things->value.type != Value::List) return;
    const Source contents = map != nullptr ? map->source : things != nullptr ? things->source : Source{1, 1};
    check_level(builder.level, {contents, goal != nullptr ? goal->value.source : contents}, builder.findings);
}

void read_document(std::string_view text, LevelBuilder& builder) {
    Findings& findings = builder.findings;
    // The outline stops as soon as a limit is passed, so it goes first.
    Outline parts = outline(text, findings);
    if (findings.stopped()) return;
    const std::string mended = mend_typing(text, findings);
    if (!findings.stopped() && mended != text) parts = outline(mended, findings);
    if (findings.stopped()) return;
    Value root = parse_toml(parts.rest, findings);
    if (findings.stopped()) return;
    restore_fallen_keys(root, findings);
    const Entries keys = read_level_keys(root, builder);
    if (findings.stopped()) return;

    if (const Field* lesson = keys.find("lesson")) builder.lesson = read_lesson(lesson->value, findings);
    builder.level.things.reserve(parts.things);
    read_map(keys, mended, builder);
    for (const Batch& batch : parts.batches) {
        if (findings.stopped()) return;
        for (const Field& list : parse_toml(batch, findings).fields) read_things(list, builder);
    }
    if (const Field* list = keys.find("things")) read_things(*list, builder);
    if (!findings.stopped()) check_whole(keys, builder);
}

/// Why this is not worth reading as a level, or an empty string.
std::string refusal(const Decoded& decoded) {
    if (!decoded.error.empty()) return decoded.error + "; a level is TOML text";
    if (trimmed(decoded.text).empty()) return "the file is empty; a level needs at least a map, such as map = '@..o'";
    if (decoded.text.starts_with("{\\rtf")) return "this is rich text; save the level as plain text";
    return {};
}

Loaded refused(const std::string& file_name, std::string message, Source at = {}) {
    return {.diagnostics = {{.source = at, .message = std::move(message), .file = file_name}}};
}

}  // namespace

PartialLevel read_partial_level(std::string_view bytes, const std::string& file_name) {
    if (bytes.size() > max_file_bytes)
        return {.diagnostics = refused(file_name, too_large(max_file_bytes)).diagnostics};
    const Decoded decoded = decode(bytes);
    if (std::string why = refusal(decoded); !why.empty())
        return {.diagnostics = refused(file_name, std::move(why), {1, 1}).diagnostics};

    LevelBuilder builder;
    builder.level.name = printable(std::filesystem::path(file_name).stem().string());
    if (decoded.guessed.line > 0) {
        builder.findings.warning(
            decoded.guessed, fmt::format("this text is in an old encoding and was read as {}; save the file as UTF-8",
                                         decoded.form.encoding));
    }
    read_document(decoded.text, builder);
    warn_of_no_effect(builder);
    check_lab_line(decoded.text, file_name, builder.findings);

    PartialLevel partial{{},
                         builder.findings.in_order(decoded.text, file_name),
                         builder.findings.playable(),
                         builder.tile,
                         std::move(builder.lesson)};
    if (partial.playable || !builder.findings.stopped()) partial.level = std::move(builder.level);
    return partial;
}

Loaded parse_level(std::string_view bytes, const std::string& file_name) {
    PartialLevel partial = read_partial_level(bytes, file_name);
    Loaded loaded{.diagnostics = std::move(partial.diagnostics), .lesson = std::move(partial.lesson)};
    if (partial.playable) prepare(loaded.level.emplace(std::move(*partial.level)));
    return loaded;
}

bool is_named_as_level(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".toml" || extension == ".tmx" || extension == ".tmj";
}

Loaded load_level(const std::filesystem::path& path) {
    const FileContent content = read_file(path);
    if (!content.error.empty()) return refused(path.string(), content.error);
    if (is_tiled_map(path) || holds_tiled_map(content.bytes))
        return parse_tiled(content.bytes, path.string(), read_ordinary_file);
    return parse_level(content.bytes, path.string());
}

}  // namespace coop
