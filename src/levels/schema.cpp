#include "levels/schema.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "levels/lesson/lesson_keys.hpp"
#include "levels/level_keys.hpp"
#include "levels/thing_keys.hpp"

namespace coop {
namespace {

using Json = nlohmann::ordered_json;

Json number(std::int32_t stored, Unit unit) {
    return stored % one(unit) == 0 ? Json(stored / one(unit)) : Json(as_written(stored, unit));
}

Json number_schema(Range range) {
    Json schema{{"type", range.unit == Unit::Count ? "integer" : "number"}};
    if (range.min == 1 && range.unit != Unit::Count) {
        schema["exclusiveMinimum"] = 0;
    } else {
        schema["minimum"] = number(range.min, range.unit);
    }
    schema["maximum"] = number(range.max, range.unit);
    return schema;
}

Json choice_schema(Words names) { return {{"enum", std::vector<std::string>(names.begin(), names.end())}}; }

Json reference(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }

/// Takes `properties`, each under its aliases too, and no others.
Json table_schema(Json properties) {
    for (const auto& [alias, usual] : key_aliases) {
        if (!properties.contains(usual)) continue;
        const Json same = properties[std::string(usual)];
        properties[std::string(alias)] = same;
    }
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

Json box_properties() {
    return {{"x", reference("coordinate")},
            {"y", reference("coordinate")},
            {"w", reference("size")},
            {"h", reference("size")}};
}

Json pair_schema(Json number) {
    return {{"type", "array"}, {"items", std::move(number)}, {"minItems", 2}, {"maxItems", 2}};
}

Json any_of_these(Json first, Json second) { return {{"anyOf", Json::array({std::move(first), std::move(second)})}}; }

// g++ 12 crashes if this is written inside the template.
std::string default_link() { return Level{}.links.front(); }

template <class Owner>
Json property_schema(const Key<Owner>& property) {
    const Range range{property.unit, property.min, property.max};
    Json schema;
    if (const Words choices = choices_of(property.unit); !choices.empty()) {
        schema = choice_schema(choices_of(property));
        schema["default"] = choices[static_cast<std::size_t>(property.fallback)];
    } else if (property.unit == Unit::Blink) {
        schema = pair_schema(number_schema({Unit::Count, property.min, property.max}));
    } else if (property.unit == Unit::Emitter) {
        schema = {{"allOf", Json::array({reference("emitter")})}};
    } else if (property.unit == Unit::Attacks) {
        schema = {{"type", "array"}, {"items", reference("attack")}, {"maxItems", max_attacks}};
    } else if (property.unit == Unit::Link) {
        schema = {{"type", Json::array({"string", "number"})}, {"default", default_link()}};
    } else if (property.unit == Unit::Place || property.unit == Unit::Offset) {
        schema = pair_schema(number_schema(range));
    } else if (property.unit == Unit::Path) {
        Json stop = pair_schema(number_schema({Unit::Offset, properties::by.min, properties::by.max}));
        schema = {{"type", "array"}, {"items", std::move(stop)}, {"minItems", 1}, {"maxItems", max_stops}};
    } else if (property.unit == Unit::Text) {
        schema = {{"type", "string"}, {"maxLength", longest_text}};
    } else if (range.is_switch()) {
        schema = {{"enum", Json::array({false, true, 0, 1})}, {"default", property.fallback != 0}};
    } else {
        schema = number_schema(range);
        schema["default"] = number(property.fallback, property.unit);
    }
    schema["description"] = property.meaning;
    return schema;
}

/// A shared property is added to `definitions`, and so is written once.
Json thing_schema(Json& definitions) {
    definitions["repeat"] = number_schema(repeat_range);
    definitions["repeat"]["description"] = "Places this many in a row.";
    definitions["step"] = pair_schema(reference("coordinate"));
    definitions["step"]["description"] =
        "From each of a row to the next, as [dx, dy]. By default they stand side by side.";
    Json common = box_properties();
    for (const char* name : {"repeat", "step"}) common[name] = reference(name);

    // The type of a legend's entry is not known here, so it may have the properties of any.
    Json named{
        {"type",
         {{"type", "string"}, {"not", choice_schema(placeable_names())}, {"description", "An entry of the legend."}}}};
    named.update(common);
    Json choices = Json::array();
    for (const KindRow& row : kinds) {
        if (row.symbol == 0) continue;
        Json properties{{"type", {{"const", row.name}, {"description", row.meaning}}}};
        properties.update(common);
        for (const Property& property : row.properties) {
            const std::string name(property.name);
            if (property.shared) definitions[name] = property_schema(property);
            properties[name] = property.shared ? reference(name) : property_schema(property);
            named[name] = property.shared ? reference(name) : Json::object();
        }
        choices.push_back(table_schema(std::move(properties)));
    }
    choices.push_back(table_schema(std::move(named)));
    return {{"required", Json::array({"type"})}, {"oneOf", std::move(choices)}};
}

/// A type's name, an entry of the legend, or a thing with no place.
Json pattern_schema() {
    Json placed = Json::array();
    for (const char* key : {"x", "y", "repeat", "step"}) placed.push_back({{"required", Json::array({key})}});
    const Json table{{"allOf", Json::array({reference("thing")})}, {"not", {{"anyOf", std::move(placed)}}}};
    return any_of_these({{"type", "string"}, {"examples", placeable_names()}}, table);
}

template <class Part>
Json part_schema(std::span<const Key<Part>> keys, Json properties, const char* required) {
    for (const Key<Part>& key : keys) properties[std::string(key.name)] = property_schema(key);
    Json schema = table_schema(std::move(properties));
    schema["required"] = Json::array({required});
    return schema;
}

Json physics_schema() {
    Json properties;
    for (const TuningRow& row : tuning_table) {
        Json& schema = properties[std::string(row.name)] = number_schema({row.unit, row.min, row.max});
        if (has_one_default(row)) schema["default"] = number(row.defaults[0], row.unit);
        schema["description"] = row.meaning;
    }
    return table_schema(std::move(properties));
}

Json lesson_schema() {
    const auto list_of = [](Words names) { return Json{{"type", "array"}, {"items", choice_schema(names)}}; };
    const Json text{{"type", "string"}, {"maxLength", longest_lesson_text}}, flag{{"type", "boolean"}};
    Json dials;
    for (const QuantityRow& dial : std::span(quantity_table).first(dial_count)) {
        Json& schema = dials[std::string(dial.name)] = dial.unit == Unit::Flag ? flag : number_schema(range_of(dial));
        schema["description"] = dial.meaning;
    }
    Json properties{{"ask", text},
                    {"until", {{"type", "string"}}},
                    {"why", text},
                    {"show", list_of(showable_names())},
                    {"change", list_of(dial_names)},
                    {"set", table_schema(std::move(dials))},
                    {"mistake", choice_schema(mistake_names)},
                    {"by_hand", flag}};
    for (const LessonKey& key : lesson_keys) properties.at(std::string(key.name))["description"] = key.meaning;
    Json step = table_schema(std::move(properties));
    step["required"] = Json::array({"ask", "until"});
    return {{"type", "array"}, {"maxItems", most_steps}, {"items", std::move(step)}};
}

Json key_schema(const LevelKey& key) {
    switch (key.type) {
        case KeyType::Number:
            return key.name == "lives" ? any_of_these(number_schema(key.range), {{"const", endless_word}})
                                       : number_schema(key.range);
        case KeyType::Integer: return {{"type", "integer"}};
        case KeyType::Choice: return choice_schema(key.choices);
        case KeyType::Scores:
            return {{"type", "array"}, {"items", number_schema(key.range)}, {"minItems", 3}, {"maxItems", 3}};
        case KeyType::Bounds: return table_schema(box_properties());
        case KeyType::Physics: return physics_schema();
        case KeyType::Steps: return lesson_schema();
        case KeyType::Legend: return {{"type", "object"}, {"additionalProperties", reference("pattern")}};
        case KeyType::Things: {
            const Json place{{"required", Json::array({"x", "y"})}};
            return {{"type", "array"},
                    {"maxItems", max_things},
                    {"items", {{"allOf", Json::array({reference("thing"), place})}}}};
        }
        default: return {{"type", "string"}};
    }
}

}  // namespace

std::string level_schema() {
    Json properties;
    for (const LevelKey& key : level_keys) {
        Json& schema = properties[std::string(key.name)] = key_schema(key);
        if (!key.fallback.empty())
            schema["default"] = key.type == KeyType::Choice ? Json(key.fallback) : Json::parse(key.fallback);
        schema["description"] = key.meaning;
    }
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Coin-Coop level"}};
    schema.update(table_schema(std::move(properties)));
    Json definitions{{"coordinate", number_schema(coordinate_range)}, {"size", number_schema(size_range)}};
    Json thing = thing_schema(definitions);
    definitions["thing"] = std::move(thing);
    definitions["pattern"] = pattern_schema();
    definitions["emitter"] = part_schema(emitter_keys, {{"thing", reference("pattern")}}, "thing");
    definitions["attack"] = part_schema(attack_keys, Json::object(), "do");
    schema["definitions"] = std::move(definitions);
    return schema.dump(2) + "\n";
}

}  // namespace coop
