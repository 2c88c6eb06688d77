// Reading JSON that nobody vouches for. Whatever is missing, mistyped or out of range throws.
#pragma once

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace coop {

using Json = nlohmann::ordered_json;

struct BadField : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Refuses deep nesting and huge objects, on which the library would overflow the stack or take quadratic time, and
/// more values than there is memory for.
inline Json parse_json(std::string_view text) {
    constexpr int deepest = 32, most_keys = 20'000;
    std::array<int, deepest + 1> keys{};
    constexpr std::size_t most_memory = std::size_t{250} << 20;
    std::size_t depth = 0, memory = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (in_string && c == '\\') ++at;
        if (c == '"') in_string = !in_string;
        if (in_string) continue;
        // Roughly what the library needs for a list or an object, a string, and any value's place in its parent.
        memory += c == '[' || c == '{' ? 64U : c == '"' ? 48U : c == ',' ? 24U : 0U;
        if (memory > most_memory) throw BadField("it holds more values than 250 MB of memory can");
        if (c == '[' || c == '{') {
            if (++depth > deepest) throw BadField("it is nested more than 32 deep");
            keys[depth] = 0;
        }
        if ((c == ']' || c == '}') && depth > 0) --depth;
        if (c == ':' && ++keys[depth] > most_keys) throw BadField("an object has more than 20,000 keys");
    }
    return Json::parse(text);
}

inline const Json& field(const Json& object, std::string_view name) {
    const auto found = object.find(name);
    if (found == object.end()) throw BadField(fmt::format("'{}' is missing", name));
    return *found;
}

template <class Integer>
Integer whole_number(const Json& value, std::string_view name, Integer low, Integer high) {
    const bool fits =
        value.is_number_integer() && (!value.is_number_unsigned() || value.get<std::uint64_t>() <= INT64_MAX);
    if (!fits || value.get<std::int64_t>() < low || value.get<std::int64_t>() > high) {
        throw BadField(fmt::format("'{}' is not a whole number from {} to {}", name, low, high));
    }
    return value.get<Integer>();
}

template <class Integer>
Integer whole_field(const Json& object, std::string_view name, Integer low, Integer high) {
    return whole_number(field(object, name), name, low, high);
}

inline const Json& list(const Json& value, std::string_view name, std::size_t least = 0, std::size_t most = SIZE_MAX) {
    if (!value.is_array() || value.size() < least || value.size() > most)
        throw BadField(fmt::format("'{}' is not a list of the right length", name));
    return value;
}

/// The list under `name`, which may be left out when it is empty.
inline const Json& optional_list(const Json& object, std::string_view name, std::size_t most = SIZE_MAX) {
    static const Json none = Json::array();
    return object.contains(name) ? list(field(object, name), name, 0, most) : none;
}

/// Hashes are written as text, because many JSON readers round integers beyond 53 bits.
inline std::string hex(std::uint64_t value) { return fmt::format("{:016x}", value); }

inline std::uint64_t from_hex(const Json& value) {
    const auto text = value.get<std::string>();
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
    if (error != std::errc{} || end != text.data() + text.size()) throw BadField("a hash is not hexadecimal");
    return number;
}

/// Never throws, even for a file name that is not UTF-8.
inline std::string dumped(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace coop
