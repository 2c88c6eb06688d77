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

/// Where a point of an object is on the map, once the object has been turned and placed.
Point on_map(const Placed& placed, Point point) {
    const Object& object = placed.object;
    const double radians = std::fmod(object.rotation, 360) * std::numbers::pi / 180;
    const auto exact = [&](double number) { return is_upright(object) ? std::round(number) : number; };
    const double sine = exact(std::sin(radians)), cosine = exact(std::cos(radians));
    return object.origin + placed.layer->offset +
           Point{point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

/// The upright box round an object, which is the object's own unless it is at a slant.
Box box_of(const Placed& placed) {
    const Object& object = placed.object;
    const Point size = object.size;
    box_between(object.corner, object.corner + size, object.source, "this object");

    Point low{HUGE_VAL, HUGE_VAL}, high{-HUGE_VAL, -HUGE_VAL};
    for (const Point step : {Point{}, Point{size.x, 0}, Point{0, size.y}, size}) {
        const Point corner = on_map(placed, object.corner + step);
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    }
    return box_between(low, high, object.source, "this object");
}

/// Where a `to` that names `target` leads: the end of a polyline, or the top-left corner of anything else.
Vec destination(const Placed& target, Source named_at, Findings& findings) {
    const Object& object = target.object;
    if (object.shape == "polygon") {
        findings.warning(named_at,
                         "'to' names a polygon, which has no end, so this goes to the top-left corner of "
                         "the box round it; name a point or a polyline");
    }
    if (object.shape != "polyline") return box_of(target).corner();
    if (object.point_count > 2)
        findings.warning(named_at, "'to' is one place, so this goes straight to the polyline's end, without its bends");
    const Point end = on_map(target, object.last_point);
    return box_between(end, end, object.source, "this object").corner();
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
            setting.names_object = false;
            const auto target = by_id.find(id);
            if (setting.value.find(',') != std::string::npos) {
                findings.error(setting.source, fmt::format("'{}' lists several objects; name one", setting.name));
                setting.value = "0, 0";
            } else if (target == by_id.end()) {
                findings.error(setting.source, fmt::format("'{}' names the object {}, which is not on the map",
                                                           setting.name, in_quotes(setting.value)));
                setting.value = "0, 0";
            } else if (setting.name == "to") {
                Placed& far_end = *target->second;
                const Vec place = destination(far_end, setting.source, findings);
                setting.value = fmt::format("{}, {}", to_pixels(place.x), to_pixels(place.y));
                far_end.is_route = far_end.object.shape == "polyline" && far_end.object.type.empty();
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
        if (!placed.is_route) add_object(placed, conversion);
    }
}

}  // namespace coop::tiled
