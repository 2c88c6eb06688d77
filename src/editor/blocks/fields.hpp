// Changes to the keys of one thing, whether it is free or an entry of the legend. Keys keep their layout and comments.
#pragma once

#include "editor/text/snapshot.hpp"

namespace coop {

/// What some fields come to, however they are spelt. Unlike a Thing, it can be compared between levels.
struct Meaning {
    Thing thing;
    std::optional<double> w, h;
    std::optional<Vec> far_end;
    std::string link, text;
    std::vector<Vec> path;
    std::vector<Emitter> emitters;
    std::vector<Thing> prototypes;
    std::vector<std::vector<Attack>> attack_lists;

    friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// A place among the fields is ignored. Fields that name no kind mean nothing.
std::optional<Meaning> meaning_of(Fields fields, Fixed tile);

/// With `to`, which is a place in the level, turned into `by`, so that the route goes wherever `thing` does.
Fields with_portable_route(Fields fields, const Thing& thing);

/// With the place, the size, the route and the range multiplied.
Fields scaled(Fields fields, double factor);

/// With the facing, the velocity, the heading, the route, the fan and the row mirrored along `axis`. The place and `to`
/// are not touched.
Fields mirrored(Fields fields, Axis axis, const Level& level);

}  // namespace coop
