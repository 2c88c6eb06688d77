// The tiles of a layer, in whichever encoding they were saved.
#pragma once

#include <functional>

#include "levels/tiled/node.hpp"

namespace coop::tiled {

/// A tile as a layer or an object names it: a number across all tilesets, with flags in the top four bits.
using Gid = std::uint32_t;

/// `index` counts along the rows.
using TileVisitor = std::function<void(std::int64_t index, Gid gid, Source at)>;

/// Visits each tile that is not empty in `block`, which is `data` or one of its chunks. Throws unless it holds exactly
/// `count` tiles. `owner` is what a message calls the layer.
void for_each_tile(const Node& data, const Node& block, std::int64_t count, const std::string& owner, Budget& budget,
                   const TileVisitor& visit);

}  // namespace coop::tiled
