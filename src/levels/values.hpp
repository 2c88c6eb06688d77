// Typed values as a file gives them, whatever its syntax, and reading them as numbers, names and tables.
// Each reader reports what is wrong with a value and then returns nothing.
#pragma once

#include <functional>

#include "game/units.hpp"
#include "text/diagnostic.hpp"
#include "text/wording.hpp"

namespace coop {

struct Field;

struct Value {
    enum Type : std::uint8_t { Number, Boolean, Text, Date, List, Table };

    Type type = Table;
    Source source;
    double number = 0;  ///< A Number, or 1 or 0 for a Boolean.
    std::string text;   ///< Text, or the digits of a whole Number too large for `number` to be exact.
    std::vector<Value> items;
    std::vector<Field> fields;  ///< In the file's order.
    bool has_header = false;    ///< A Table written under a `[header]`.
};

struct Field {
    std::string key;
    Source source;
    Value value;
};

/// What a number means and may be. The ends are as stored.
struct Range {
    Unit unit = Unit::Count;
    std::int32_t min = 0, max = 0;

    constexpr bool is_switch() const { return unit == Unit::Flag || (unit == Unit::Count && min == 0 && max == 1); }
};
constexpr Range coordinate_range{Unit::Length, -max_coordinate, max_coordinate};
constexpr Range size_range{Unit::Length, 1, max_coordinate};

/// The nearest stored value. Halves always go up, so moving a whole level cannot change how it rounds.
std::int32_t to_stored(double number, Unit unit = Unit::Length);

/// A stored value as a file would give it. A factor is good to four places.
double as_written(std::int32_t stored, Unit unit);

/// "the number 3", "a list".
std::string describe(const Value& value);

/// `key` is what a message calls the value. A number in quotes will do, and so will true or false for a switch.
std::optional<double> read_number(const Value& value, std::string_view key, Range range, Findings& findings);
std::optional<std::int32_t> read_stored(const Value& value, std::string_view key, Range range, Findings& findings);
std::optional<std::int64_t> read_integer(const Value& value, std::string_view key, Findings& findings);
std::optional<std::string> read_text(const Value& value, std::string_view key, Findings& findings);

/// An index into `names`, in any letter case. A near miss is reported and then taken as meant.
std::optional<std::size_t> read_choice(const Value& value, std::string_view key, Words names, Findings& findings);

/// Other names that a key may go by, and the usual one.
constexpr auto key_aliases = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"width", "w"}, {"height", "h"}, {"colour", "color"}});

/// `key` in lower case and under its usual name.
std::string usual_key(std::string_view key);

/// A table's fields, by the names that it may use. It points into the table.
struct Entries {
    std::vector<std::string_view> names;
    std::vector<const Field*> fields;  ///< One for each name, or null.

    const Field* find(std::string_view name) const;
};

/// Says why an unknown key, given in its usual form, is out of place here, or returns an empty string.
using Advice = std::function<std::string(const std::string& key)>;

/// Reports unknown keys and keys given twice. A near miss is reported and then taken as meant.
/// `owner` is what a message calls the table: "a coin".
Entries match_keys(const Value& table, std::vector<std::string_view> names, std::string_view owner, Findings& findings,
                   const Advice& advice = {});

/// The box with these edges, each rounded on its own. Empty, with an error at `at`, if nothing is left between them.
Box rounded_box(double x, double y, double w, double h, Source at, Findings& findings);

}  // namespace coop
