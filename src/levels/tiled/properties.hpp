// From custom properties to the tables that a level file would hold, so that one reader checks both.
#pragma once

#include "levels/tiled/conversion.hpp"

namespace coop::tiled {

/// The level's own keys, from the map's properties.
Value level_table(const Settings& settings, Conversion& conversion);

/// A thing of `kind` with the properties of its class, layer, tile and then `object`, null on a tile layer.
/// A tile that is flipped or turned faces accordingly, unless the object says which way it faces.
Pattern pattern_for(Kind kind, const Layer& layer, const TileUse& use, const Object* object, Conversion& conversion);

}  // namespace coop::tiled
