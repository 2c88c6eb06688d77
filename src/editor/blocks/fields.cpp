#include "editor/blocks/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editor/tools/things.hpp"
#include "levels/thing_keys.hpp"

namespace coop {
namespace {

void multiply_numbers(const Node& node, double factor, WorldPoint factors, Splices& splices) {
    for (std::size_t n = 0; n < node.children.size(); ++n)
        multiply_numbers(node.children[n], n == 0 ? factors.x : factors.y, factors, splices);
    if (node.form != Node::Scalar || factor == 1) return;
    Findings ignored;
    const Range any{Unit::Length, -2 * max_coordinate, 2 * max_coordinate};
    if (const auto number = read_number(value_of(node.value), "", any, ignored))
        splices.push_back(replace_value(node, number_literal(*number * factor)));
}

/// The value is a number, which counts as an x, or a pair, or a list of pairs.
void multiply_field(Fields& fields, std::string_view key, WorldPoint factors) {
    const std::string literal = literal_of(fields, key), start = "value = ", text = start + literal;
    if (literal.empty()) return;
    Splices splices;
    multiply_numbers(scan_layout(text).children.front(), factors.x, factors, splices);
    if (!splices.empty())
        put(fields, key, spliced({text, decode(text)}, std::move(splices)).bytes.substr(start.size()));
}

/// From -180 up to 180. The default, 0, is left out.
std::string angle_literal(std::int32_t angle) {
    const double degrees = std::remainder(as_written(angle, Unit::Angle), 360);
    return degrees == 0 ? "" : number_literal(degrees == -180 ? 180 : degrees);
}

}  // namespace

std::optional<Meaning> meaning_of(Fields fields, Fixed tile) {
    for (const char* key : {"x", "y", "repeat", "step"}) put(fields, key, "");
    LevelBuilder builder;
    builder.level.tile = tile;
    const std::optional<Pattern> pattern = read_pattern(value_of(table_literal(fields)), builder);
    if (!pattern) return std::nullopt;
    Meaning meaning{pattern->thing, pattern->w, pattern->h, pattern->far_end};
    meaning.link = builder.level.links[static_cast<std::size_t>(std::exchange(meaning.thing.link, 0))];
    meaning.text = builder.level.texts[static_cast<std::size_t>(std::exchange(meaning.thing.text, 0))];
    meaning.path = builder.level.paths[static_cast<std::size_t>(std::exchange(meaning.thing.path, 0))];
    meaning.emitters = std::move(builder.level.emitters);
    meaning.prototypes = std::move(builder.level.prototypes);
    meaning.attack_lists = std::move(builder.level.attack_lists);
    return meaning;
}

Fields with_portable_route(Fields fields, const Thing& thing) {
    if (literal_of(fields, "to").empty()) return fields;
    put(fields, "to", "");
    put(fields, "by", pair_literal({thing.by_x, thing.by_y}));
    return fields;
}

Fields scaled(Fields fields, double factor) {
    if (factor == 1) return fields;
    for (const char* key : {"x", "y", "w", "h", "by", "path", "range", "step"})
        multiply_field(fields, key, {factor, factor});
    return fields;
}

Fields mirrored(Fields fields, Axis axis, const Level& level) {
    const std::optional<Meaning> meaning = meaning_of(fields, level.tile);
    if (!meaning) return fields;
    const Thing &thing = meaning->thing, usual = default_thing(thing.kind, level.tile);
    const auto takes = [&](std::string_view key) {
        return std::ranges::count(row_of(thing.kind).properties, key, &Property::name) > 0;
    };
    const auto lacks = [&](std::string_view key) { return literal_of(fields, key).empty(); };

    if (takes("facing") && axis_of(static_cast<Facing>(thing.facing)) == axis) {
        const std::int32_t opposite = (thing.facing + 2) % 4;
        put(fields, "facing",
            opposite == usual.facing ? "" : text_literal(choices_of(Unit::Facing)[static_cast<std::size_t>(opposite)]));
    }
    if (takes("angle") && level.mode == Mode::Fly)
        put(fields, "angle", angle_literal((axis == Axis::X ? 180 * degree : 0) - thing.angle));
    if (takes("turn") && thing.angle != 0) put(fields, "turn", angle_literal(-thing.angle));

    // A default velocity or route has to be written out before it can be turned round.
    if (Vec{thing.vx, thing.vy}[axis] != 0 && lacks("vx") && lacks("vy")) {
        put(fields, "vx", pixels_literal(thing.vx));
        put(fields, "vy", pixels_literal(thing.vy));
    }
    const Vec by{thing.by_x, thing.by_y};
    if (by[axis] != 0 && lacks("by") && lacks("to") && lacks("path")) put(fields, "by", pair_literal(by));
    multiply_field(fields, axis == Axis::X ? "vx" : "vy", {-1, -1});
    const Emitter& emitter = meaning->emitters[static_cast<std::size_t>(thing.emit)];
    const std::int32_t turned = (axis == Axis::X ? 180 * degree : 0) - emitter.angle;
    if (thing.emit != 0 && emitter.aim == 0 && (turned - emitter.angle) % (360 * degree) != 0) {
        const std::string angle = angle_literal(turned);
        put(fields, "emit", with_literal_at(literal_of(fields, "emit"), "angle", angle.empty() ? "0" : angle));
    }
    if (axis == Axis::X && !lacks("repeat") && lacks("step"))
        put(fields, "step",
            "[" +
                number_literal(
                    meaning->w.value_or(to_pixels(default_box(thing, {0, 0, level.tile, level.tile}, level.mode).w))) +
                ", 0]");
    for (const char* key : {"by", "path", "step"})
        multiply_field(fields, key, axis == Axis::X ? WorldPoint{-1, 1} : WorldPoint{1, -1});
    return fields;
}

}  // namespace coop
