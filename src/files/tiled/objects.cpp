// From objects to things.
#include <fmt/format.h>

#include <charconv>
#include <numbers>

#include "files/level/legend.hpp"
#include "files/text/unicode.hpp"
#include "files/tiled/properties.hpp"

namespace coop::tiled {
namespace {

bool is_upright(const Object& object) { return std::abs(std::remainder(object.rotation, 90)) < 1e-6; }

/// The upright box round an object, which is the object's own unless it is at a slant.
Box box_of(const Placed& placed) {
    const Object& object = placed.object;
    const double radians = std::fmod(object.rotation, 360) * std::numbers::pi / 180;
    const auto exact = [&](double number) { return is_upright(object) ? std::round(number) : number; };
    const double sine = exact(std::sin(radians)), cosine = exact(std::cos(radians));
    const Point origin = object.origin + placed.layer->offset, size = object.size;
    box_between(object.corner, object.corner + size, object.source, "this object");

    Point low{HUGE_VAL, HUGE_VAL}, high{-HUGE_VAL, -HUGE_VAL};
    for (const Point step : {Point{}, Point{size.x, 0}, Point{0, size.y}, size}) {
        const auto [x, y] = object.corner + step;
        const Point corner = origin + Point{x * cosine - y * sine, x * sine + y * cosine};
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    }
    return box_between(low, high, object.source, "this object");
}

/// Turns each property that names an object into what a level file would say: a place for `to`, and for `link` a
/// name that both teleporters share.
void follow_references(std::span<Placed> objects, Findings& findings) {
    std::map<std::int64_t, Placed*> by_id;
    for (Placed& placed : objects) by_id.try_emplace(placed.object.id, &placed);
    std::vector<std::pair<Object*, Setting>> far_ends;
    for (Placed& placed : objects) {
        for (Setting& setting : placed.object.settings) {
            if (!setting.names_object || (setting.name != "to" && setting.name != "link")) continue;
            std::int64_t id = -1;
            std::from_chars(setting.value.data(), setting.value.data() + setting.value.size(), id);
            const auto target = by_id.find(id);
            if (target == by_id.end()) {
                findings.error(setting.source, fmt::format("'{}' names the object {}, which is not on the map",
                                                           setting.name, in_quotes(setting.value)));
                setting.value = "0, 0";
            } else if (setting.name == "to") {
                const Box box = box_of(*target->second);
                setting.value = fmt::format("{}, {}", to_pixels(box.x), to_pixels(box.y));
            } else {
                setting.value = fmt::format("{}-{}", std::min(id, placed.object.id), std::max(id, placed.object.id));
                far_ends.emplace_back(&target->second->object, setting);
            }
        }
    }
    for (auto& [object, link] : far_ends) object->settings.push_back(std::move(link));
}

void warn_of_shape(const Object& object, Kind kind, Findings& findings) {
    const std::string_view name = row_of(kind).name;
    // An ellipse is a natural way to draw a coin or a ball.
    const bool is_round = object.shape == "ellipse" || object.shape == "capsule";
    if (object.shape.starts_with("poly") || (is_round && has(kind, Solid | OneWay))) {
        findings.warning(object.source, fmt::format("things are boxes, so this {} is the box round its {}; draw it "
                                                    "with rectangles",
                                                    name, object.shape));
    }
    if (!is_upright(object) && object.shape != "point") {
        findings.warning(object.source, fmt::format("this {} is rotated by {} degrees, so it is the upright box round "
                                                    "that; keep its rotation to quarter turns",
                                                    name, object.rotation));
    }
}

/// Gives what was drawn with no width or no height its kind's usual one. A point is its middle.
Box with_size(Box drawn, const Pattern& pattern, const Object& object, const Level& level) {
    if (drawn.w > 0 && drawn.h > 0) return pattern.w || pattern.h ? box_in_tile(pattern, drawn, level.mode) : drawn;
    const Box usual = box_in_tile(pattern, {0, 0, level.tile, level.tile}, level.mode);
    const Box box{drawn.x, drawn.y, drawn.w > 0 ? drawn.w : usual.w, drawn.h > 0 ? drawn.h : usual.h};
    return object.shape == "point" ? centred_on(box, drawn) : box;
}

void add_object(const Placed& placed, Conversion& conversion) {
    const Object& object = placed.object;
    const Layer& layer = *placed.layer;
    Findings& findings = conversion.builder.findings;
    if (object.shape == "text" && object.type.empty()) return conversion.decoration.add(layer.title, layer.source);
    if (lower_case(object.type) == "bounds") {
        const Box box = box_of(placed);
        if (box.w == 0 || box.h == 0) return findings.error(object.source, "the bounds need a size; draw a rectangle");
        conversion.drawn_bounds = box;
        return;
    }
    const std::optional<Kind> kind = kind_for(object.type, object.use, layer, object.source, conversion);
    if (!kind) return;
    if (object.size.x < 0 || object.size.y < 0)
        findings.error(object.source, "this object's width and height must be more than zero");
    warn_of_shape(object, *kind, findings);
    const Pattern pattern = pattern_for(*kind, layer, object.use, &object, conversion);
    add_thing(pattern, with_size(box_of(placed), pattern, object, conversion.builder.level), object.source,
              conversion.builder);
}

}  // namespace

void add_objects(std::span<Placed> objects, Conversion& conversion) {
    follow_references(objects, conversion.builder.findings);
    for (const Placed& placed : objects) {
        if (conversion.builder.findings.stopped()) return;
        add_object(placed, conversion);
    }
}

}  // namespace coop::tiled
