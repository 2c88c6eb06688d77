#include "levels/tiled/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "levels/toml/parse.hpp"
#include "text/unicode.hpp"

namespace coop::tiled {
namespace {

constexpr int longest_name = 64;

std::string short_name(std::string_view name) { return std::string(first_characters(trimmed(name), longest_name)); }

std::string setting_name(const std::string& prefix, const Node& property) {
    return short_name(prefix + lower_case(short_name(property.get("name"))));
}

/// Its class or enum. Maps spell the key one way, and projects the other.
std::string custom_type_of(const Node& property) {
    return short_name(property.get(property.get("propertytype").empty() ? "propertyType" : "propertytype"));
}

/// One item of a list, from what it sets. A class with only `x` and `y` is a point, and so two numbers.
std::string item_text(const Settings& parts) {
    if (parts.size() == 1 && parts[0].name.empty()) return parts[0].value;
    std::map<std::string, std::string> members;
    for (const Setting& part : parts) members[part.name.substr(part.name.empty() ? 0 : 1)] = part.value;
    if (!members.empty() && members.size() == members.count("x") + members.count("y")) {
        members.try_emplace("x", "0");
        members.try_emplace("y", "0");
        return members["x"] + ", " + members["y"];
    }
    std::string text;
    for (const auto& [name, value] : members) text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name, value);
    return text;
}

}  // namespace

std::string type_of(const Node& node) {
    return short_name(node.get("type").empty() ? node.get("class") : node.get("type"));
}

void SettingsReader::add_project(const Node& project) {
    const Node* types = project.child("propertyTypes");
    if (types == nullptr) return;
    for (const Node& type : types->children) {
        if (const Node* members = type.child("members")) add_class(type, members->children);
        if (const Node* values = type.child("values"); values != nullptr && type.get("storageType") == "int") {
            enums_.try_emplace(short_name(type.get("name")),
                               Enum{json_strings(*values, budget_), type.get("valuesAsFlags") == "true"});
        }
    }
}

void SettingsReader::add_object_types(const Node& types) {
    for (const Node& type : types.children) {
        std::vector<Node> members = type.children;
        for (Node& member : members) {
            for (auto& [key, value] : member.attributes) {
                if (key == "default") key = "value";
            }
        }
        add_class(type, std::move(members));
    }
}

void SettingsReader::add_class(const Node& type, std::vector<Node> members) {
    const auto [added, is_new] = classes_.try_emplace(short_name(type.get("name")));
    if (!is_new) return;
    for (const Node& member : members) added->second.member_types[setting_name("", member)] = custom_type_of(member);
    added->second.members = std::move(members);
}

std::string SettingsReader::enum_words(const std::string& type_name, std::string value) const {
    const auto found = enums_.find(type_name);
    std::uint32_t number = 0;
    const char* const end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, number);
    if (found == enums_.end() || stop != end || error != std::errc{}) return value;
    const std::vector<std::string>& names = found->second.values;
    if (!found->second.as_flags) return number < names.size() ? short_name(names[number]) : value;
    std::string words;
    for (std::size_t bit = 0; number != 0; ++bit, number /= 2) {
        if (bit == names.size()) return value;
        if (number % 2 != 0) words += (words.empty() ? "" : ", ") + short_name(names[bit]);
    }
    return words;
}

Settings SettingsReader::of(const Node& node) {
    Settings settings;
    for (const Node& property : node.children) {
        if (property.name != "property") continue;
        const std::string name = setting_name("", property);
        add_defaults(property, name, 0, settings);
        add_value(property, name, 0, settings);
    }
    return settings;
}

Settings SettingsReader::with_class_defaults(const Node& node) {
    Settings settings = defaults_of(short_name(node.get("class")));
    for (Setting& setting : of(node)) settings.push_back(std::move(setting));
    return settings;
}

const Settings& SettingsReader::defaults_of(const std::string& class_name, std::size_t depth) {
    static const Settings none;
    const auto found = classes_.find(class_name);
    if (found == classes_.end()) return none;
    Class& known = found->second;
    if (known.members.empty()) return known.defaults;
    // The members are taken out first, so that a class that contains itself cannot be expanded for ever.
    Settings defaults;
    for (const Node& member : std::exchange(known.members, {})) {
        const std::string name = setting_name("", member);
        add_defaults(member, name, depth + 1, defaults);
        add_value(member, name, depth + 1, defaults);
    }
    known.defaults = std::move(defaults);
    return known.defaults;
}

void SettingsReader::add_defaults(const Node& property, const std::string& name, std::size_t depth,
                                  Settings& settings) {
    if (depth > max_depth)
        throw MapError(property.source, fmt::format("classes are nested beyond the limit of {} deep", max_depth));
    if (property.get("type") != "class") return;
    const std::string class_name = custom_type_of(property);
    if (!class_name.empty() && !classes_.contains(class_name)) undefined_.try_emplace(class_name, property.source);
    for (const Setting& member : defaults_of(class_name, depth)) {
        budget_.take_property(sizeof(Setting) + member.value.size(), property.source);
        settings.push_back({short_name(name + "." + member.name), member.value, property.source, member.names_object});
    }
}

void SettingsReader::add_value(const Node& property, const std::string& name, std::size_t depth, Settings& settings,
                               std::string type_name) {
    if (std::string own = custom_type_of(property); !own.empty()) type_name = std::move(own);
    const Node* first_item = property.child("item");
    if (first_item != nullptr && name.ends_with("attacks"))
        return add_numbered_items(property, name, depth + 1, settings);
    // Text of several lines is the element's content.
    std::string value = first_item != nullptr           ? list_text(property, depth + 1)
                        : property.get("value").empty() ? property.text
                                                        : std::string(property.get("value"));
    value = enum_words(type_name, std::move(value));
    const bool names_object = (first_item != nullptr ? *first_item : property).get("type") == "object";
    if (!trimmed(value).empty() && !(names_object && value == "0"))
        settings.push_back({name, std::move(value), property.source, names_object});
    // A class within a class has had its defaults from the outer one, which may have changed them.
    const auto owner = classes_.find(type_name);
    for (const Node& member : property.children) {
        if (member.name != "property") continue;
        add_value(member, setting_name(name + ".", member), depth, settings,
                  owner != classes_.end() ? owner->second.member_types[setting_name("", member)] : "");
    }
}

void SettingsReader::add_numbered_items(const Node& list, const std::string& name, std::size_t depth,
                                        Settings& settings) {
    settings.push_back({name, "[]", list.source});  // It takes the place of any earlier list.
    std::size_t number = 0;
    for (const Node& item : list.children) {
        if (item.name != "item") continue;
        const std::string item_name = short_name(fmt::format("{}.{}", name, ++number));
        add_defaults(item, item_name, depth, settings);
        add_value(item, item_name, depth, settings);
    }
}

std::string SettingsReader::list_text(const Node& list, std::size_t depth) {
    std::string text;
    for (const Node& item : list.children) {
        if (item.name != "item") continue;
        Settings parts;
        add_defaults(item, "", depth, parts);
        add_value(item, "", depth, parts);
        if (!parts.empty()) text += (text.empty() ? "" : ", ") + item_text(parts);
    }
    return text;
}

}  // namespace coop::tiled
