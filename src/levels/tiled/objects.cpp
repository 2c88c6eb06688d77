// From objects to things.
#include <fmt/format.h>

#include <charconv>
#include <numbers>

#include "levels/map.hpp"
#include "levels/thing_keys.hpp"
#include "levels/tiled/conversion.hpp"
#include "text/unicode.hpp"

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

bool is_line(const Object& object) { return object.shape.starts_with("poly"); }

Vec place_of(const Placed& line, Point point) {
    const Point place = on_map(line, point);
    return box_between(place, place, line.object.source, "this object").corner();
}

/// Where a `to` that names `target` leads: the end of a line, or the top-left corner of anything else.
Vec destination(const Placed& target) {
    return is_line(target.object) ? place_of(target, target.object.points->back()) : box_of(target).corner();
}

/// Notes that `placed` follows `target`, if that is a line.
void follow_line(Placed& placed, Placed& target, bool with_corner) {
    if (!is_line(target.object)) return;
    placed.line = &target;
    placed.corner_follows_line = with_corner;
    target.is_route = target.object.type.empty() && &target != &placed;
}

/// Turns each property that names an object into what a level file would say: a place for `to`, and for `link` a
/// name that both teleporters share. A line that `to` or `path` names becomes a route once the thing has its box.
void follow_references(std::span<Placed> objects, Findings& findings) {
    std::map<std::int64_t, Placed*> by_id;
    for (Placed& placed : objects) by_id.try_emplace(placed.object.id, &placed);
    std::vector<std::pair<Object*, Setting>> far_ends;
    for (Placed& placed : objects) {
        for (Setting& setting : placed.object.settings) {
            if (!setting.names_object || (setting.name != "to" && setting.name != "link" && setting.name != "path"))
                continue;
            std::int64_t id = -1;
            std::from_chars(setting.value.data(), setting.value.data() + setting.value.size(), id);
            const auto target = by_id.find(id);
            if (setting.name == "path") {
                // Whether anything else is a mistake depends on the kind, which may have no route.
                if (target != by_id.end() && setting.value.find(',') == std::string::npos)
                    follow_line(placed, *target->second, false);
                continue;
            }
            setting.names_object = false;
            if (setting.value.find(',') != std::string::npos) {
                findings.error(setting.source, fmt::format("'{}' lists several objects; name one", setting.name));
                setting.value = "0, 0";
            } else if (target == by_id.end()) {
                findings.error(setting.source, fmt::format("'{}' names the object {}, which is not on the map",
                                                           setting.name, in_quotes(setting.value)));
                setting.value = "0, 0";
            } else if (setting.name == "to") {
                const Vec place = destination(*target->second);
                setting.value = fmt::format("{}, {}", to_pixels(place.x), to_pixels(place.y));
                follow_line(placed, *target->second, true);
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
    if (is_line(object) || (is_round && has(kind, Solid | OneWay))) {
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

/// Sends a thing to each point of `line` after the first, measured from `origin`. A polygon is a loop.
void take_route(Pattern& pattern, const Placed& line, Vec origin, LevelBuilder& builder) {
    const auto points = std::span(*line.object.points).subspan(1);
    if (points.size() > max_stops) return builder.findings.error(line.object.source, too_many_stops(points.size()));
    std::vector<Vec> stops;
    for (const Point point : points) stops.push_back(place_of(line, point) - origin);
    if (stops.empty()) return;
    pattern.far_end.reset();
    if (line.object.shape == "polygon") pattern.thing.loop = 1;
    if (stops.size() > 1) return set_path(pattern.thing, std::move(stops), builder);
    pattern.thing.path = 0;
    pattern.thing.by_x = stops[0].x;
    pattern.thing.by_y = stops[0].y;
}

Vec start_of(const Placed& line) { return place_of(line, line.object.points->front()); }

/// A line that gives a route in its properties is only a shape.
bool is_its_own_route(const Object& object) {
    const auto is_route_key = [](const Setting& setting) {
        const std::string key = setting.name.substr(0, setting.name.find_first_of("._"));
        return key == "to" || key == "by" || key == "path";
    };
    return is_line(object) && std::ranges::none_of(object.settings, is_route_key);
}

void add_of_kind(Placed& placed, Kind kind, Conversion& conversion) {
    Object& object = placed.object;
    LevelBuilder& builder = conversion.builder;
    const bool is_route = has(kind, Routed) && is_its_own_route(object);
    const Placed* line = is_route ? &placed : has(kind, Routed) ? placed.line : nullptr;
    if (line != nullptr) std::erase_if(object.settings, [](const Setting& setting) { return setting.name == "path"; });
    const bool is_caption = kind == Kind::Sign && object.shape == "text";
    if (is_caption) object.settings.insert(object.settings.begin(), {"text", *object.words, object.source});
    if (!is_route) warn_of_shape(object, kind, builder.findings);

    Pattern pattern = pattern_for(kind, *placed.layer, object.use, &object, conversion);
    Box box = with_size(box_of(placed), pattern, object, builder.level);
    // The box round a route or round some words says nothing of the size of the thing.
    if (is_route || is_caption) {
        const Vec middle = is_route ? start_of(placed) : box.centre();
        const Box usual = box_in_tile(pattern, {0, 0, builder.level.tile, builder.level.tile}, builder.level.mode);
        box = centred_on(usual, {middle.x, middle.y, 0, 0});
    }
    if (line != nullptr)
        take_route(pattern, *line, placed.corner_follows_line ? box.corner() : start_of(*line), builder);
    add_thing(pattern, box, object.source, builder);
}

void add_object(Placed& placed, Conversion& conversion) {
    const Object& object = placed.object;
    const Layer& layer = *placed.layer;
    Findings& findings = conversion.builder.findings;
    if (object.shape == "text" && object.type.empty() && layer.kind != Kind::Sign)
        return conversion.decoration.add(layer.title, layer.source);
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
    add_of_kind(placed, *kind, conversion);
}

}  // namespace

void add_objects(std::span<Placed> objects, Conversion& conversion) {
    follow_references(objects, conversion.builder.findings);
    for (Placed& placed : objects) {
        if (conversion.builder.findings.stopped()) return;
        if (!placed.is_route) add_object(placed, conversion);
    }
}

}  // namespace coop::tiled
