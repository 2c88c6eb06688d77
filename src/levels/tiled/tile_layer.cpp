// From the tiles of one layer to things.
#include <fmt/format.h>

#include "levels/map.hpp"
#include "levels/tiled/conversion.hpp"

namespace coop::tiled {
namespace {

class TileLayerReader {
public:
    TileLayerReader(const Layer& layer, Conversion& conversion)
        : layer_(layer), conversion_(conversion), owner_("the layer " + layer.title) {}

    /// `block` is `data` or a chunk of it, and `frame` gives its place and size.
    void read(const Node& data, const Node& block, const Node& frame) {
        const std::int64_t column = frame.integer("x", -most_tiles_across, most_tiles_across);
        const std::int64_t row = frame.integer("y", -most_tiles_across, most_tiles_across);
        const std::int64_t columns = frame.integer("width", 0, most_tiles_across, conversion_.columns);
        const std::int64_t rows = frame.integer("height", 0, most_tiles_across, conversion_.rows);
        const Box area = cells(column, row, columns, rows, block.source);
        if (columns * rows > 0) take_in(conversion_.extent, area);
        const auto visit = [&](std::int64_t index, Gid gid, Source at) {
            if (const Pattern* pattern = pattern_of(gid, at))
                place(*pattern, cells(column + index % columns, row + index / columns, 1, 1, at), at);
        };
        for_each_tile(data, block, columns * rows, owner_, conversion_.budget, visit);
    }

    /// A row of like lift tiles is one lift, even across chunks, so these wait until the layer has been read.
    void add_lifts() {
        std::ranges::stable_sort(lifts_, {}, [](const LiftTile& lift) { return std::pair(lift.cell.y, lift.cell.x); });
        const LiftTile* previous = nullptr;
        for (const LiftTile& lift : lifts_) {
            if (conversion_.builder.findings.stopped()) return;
            const Box box = seated(*lift.pattern, lift.cell);
            if (previous != nullptr && continues(*previous, lift)) {
                Box& whole_lift = conversion_.builder.level.things.back().box;
                whole_lift = hull(whole_lift, box);
            } else {
                add_thing(*lift.pattern, box, lift.source, conversion_.builder);
            }
            previous = &lift;
        }
    }

private:
    struct LiftTile {
        const Pattern* pattern;
        Box cell;
        Source source;
    };

    static bool continues(const LiftTile& a, const LiftTile& b) {
        return a.cell.y == b.cell.y && a.cell.right() == b.cell.x && a.pattern->thing == b.pattern->thing &&
               a.pattern->far_end == b.pattern->far_end;
    }

    Box cells(std::int64_t column, std::int64_t row, std::int64_t columns, std::int64_t rows, Source at) const {
        const auto corner = [&](std::int64_t x, std::int64_t y) {
            return layer_.offset +
                   Point{static_cast<double>(x) * conversion_.cell.x, static_cast<double>(y) * conversion_.cell.y};
        };
        return box_between(corner(column, row), corner(column + columns, row + rows), at, owner_);
    }

    /// Null for a tile that is skipped.
    const Pattern* pattern_of(Gid gid, Source at) {
        if ((gid & number_bits) == 0) return nullptr;
        const TileUse use = find_tile(conversion_.tilesets, gid, at);
        const auto [known, is_new] = patterns_.try_emplace({use.tile, use.flips, use.is_missing});
        std::optional<Pattern>& pattern = known->second;
        if (is_new) {
            conversion_.budget.take_property(sizeof(Pattern), at);
            if (const std::optional<Kind> kind = kind_for("", use, layer_, at, conversion_))
                pattern = pattern_for(*kind, layer_, use, nullptr, conversion_);
        }
        return pattern ? &*pattern : nullptr;
    }

    Box seated(Pattern pattern, Box cell) const {
        const KindRow& row = row_of(pattern.thing.kind);
        // Turning a spring swaps its sides, which in an oblong cell would leave it sticking out.
        if (cell.w != cell.h && row.seat == Seat::Backed && axis_of(pattern.thing.facing) == Axis::X) {
            const Box turned = default_box(pattern.thing, {0, 0, cell.h, cell.w}, Mode::Walk);
            pattern.w = pattern.w.value_or(to_pixels(turned.w));
            pattern.h = pattern.h.value_or(to_pixels(turned.h));
        }
        return box_in_tile(pattern, cell, conversion_.builder.level.mode);
    }

    void place(const Pattern& pattern, Box cell, Source at) {
        if (conversion_.builder.level.things.size() + lifts_.size() >= max_things)
            throw MapError(at, too_many_things());
        if (pattern.thing.kind == Kind::Lift) return lifts_.push_back({&pattern, cell, at});
        add_thing(pattern, seated(pattern, cell), at, conversion_.builder);
    }

    const Layer& layer_;
    Conversion& conversion_;
    std::string owner_;
    std::map<std::tuple<const Tile*, Gid, bool>, std::optional<Pattern>> patterns_;
    std::vector<LiftTile> lifts_;
};

}  // namespace

void read_tile_layer(const Node& node, const Layer& layer, Conversion& conversion) {
    const Node* data = node.child("data");
    if (data == nullptr) throw MapError(node.source, fmt::format("the layer {} has no data", layer.title));
    TileLayerReader reader(layer, conversion);
    for (const Node& chunk : data->children) {
        if (chunk.name == "chunk") reader.read(*data, chunk, chunk);
    }
    // An empty layer of an infinite map has neither chunks nor tiles.
    const bool has_tiles = data->text.find_first_not_of(" \t\n") != std::string::npos;
    if (data->child("chunk") == nullptr && (has_tiles || !conversion.is_infinite)) reader.read(*data, *data, node);
    reader.add_lifts();
}

}  // namespace coop::tiled
