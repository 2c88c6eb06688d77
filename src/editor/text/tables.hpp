// Splices that set, add and remove keys and things, each in the manner that the file already has.
#pragma once

#include "editor/text/layout.hpp"
#include "editor/text/splice.hpp"
#include "levels/toml/literals.hpp"

namespace coop {

/// A table's keys, each with its value as TOML.
using Fields = std::vector<std::pair<std::string, std::string>>;

/// A legend's entry that is only a name gives that name as its `type`.
Fields fields_of(const Node& table);

/// A value as it would be written after an equals sign, even if the file gives it under headers or by dotted keys.
std::string inline_literal(const Node& node);

/// The value of `key` as it is written, or "".
std::string literal_of(const Fields& fields, std::string_view key);

/// The way to a value inside tables and lists, such as "1.emit.count". A list's items count from 1.
using KeyPath = std::string_view;

/// The value at `path` within `literal`, or "".
std::string literal_at(const std::string& literal, KeyPath path);

/// `literal` with the value at `path` replaced, added or, if `value` is empty, removed. What is left empty goes too.
std::string with_literal_at(const std::string& literal, KeyPath path, const std::string& value);

/// Sets a field, or with an empty `literal` removes it.
void put(Fields& fields, std::string_view key, const std::string& literal);

/// The keys that setting `key` to `literal` removes: a route is given by only one of `to`, `by` and `path`.
std::vector<std::string_view> displaced_by(std::string_view key, const std::string& literal);

std::string table_literal(const Fields& fields);

/// These take the `text` that the nodes were scanned from.
Splice replace_value(const Node& entry, std::string literal);
Splice add_key(std::string_view text, const Node& table, std::string_view key, const std::string& literal);
Splices remove_entry(std::string_view text, const Node& entry);

/// Replaces, adds or, with an empty `literal`, removes.
Splices set_key(std::string_view text, const Node& table, std::string_view key, const std::string& literal);

/// The same for a key of the level itself. A new one joins the short keys at the top.
Splices set_level_key(std::string_view text, const Node& root, std::string_view key, const std::string& literal);

/// Adds to the end of `things`.
Splices append_things(std::string_view text, const Node& root, std::span<const Fields> things);

/// For a fault that no tool can get round: adds a sentence that sends the author to the level's text.
std::string with_where_to_mend(const std::string& fault);

}  // namespace coop
