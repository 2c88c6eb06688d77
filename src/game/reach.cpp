#include "game/reach.hpp"

#include "collision/free_space.hpp"
#include "collision/union_find.hpp"

namespace coop {
namespace {

constexpr std::size_t most_rooms = 2'000'000;

/// One flood, with the doors of the colours in `keys` open.
class Flood {
public:
    Flood(const Level& level, std::uint32_t keys)
        : level_(level), chicken_(level.chicken().box), area_(roaming_area(level, chicken_.size())) {
        std::vector<Box> spikes;
        for (const Thing& thing : level.things) {
            if (has(thing.kind, Solid) && !has(thing.kind, Moves) && is_there_at_first(thing))
                first_solids_.push_back(thing.box);
            // Any other solid that can vanish might: the flood errs on the side of reaching too much.
            const bool may_be_gone =
                thing.kind == Kind::Door && !is_conditional(thing) ? has_colour_of(keys, thing) : has(thing, Vanishes);
            if (may_be_gone || has(thing.kind, Moves)) continue;
            if (has(thing.kind, Solid)) solids_.push_back(thing.box);
            if (has(thing.kind, Hurts)) spikes.push_back(thing.box);
            if (has(thing.kind, Solid | Hurts)) blocked_.push_back(forbidden_by(thing.box, chicken_.size()));
        }
        solid_grid_ = Grid(solids_);
        first_solid_grid_ = Grid(first_solids_);
        spikes_grid_ = Grid(spikes);
    }

    std::optional<Reach> run(std::span<const Box> also_from) {
        const Box corners = corners_within(area_, chicken_.size());
        std::optional<FreeSpace> space = find_free_space(corners, blocked_, most_rooms);
        if (!space) return std::nullopt;
        rooms_ = std::move(space->rooms);
        room_grid_ = Grid(rooms_);
        groups_ = UnionFind(rooms_.size());
        for (const Pair join : space->joins) groups_.unite(join.a, join.b);
        if (level_.edges == Edges::Wrap) join_across_edges(corners);

        reached_.assign(rooms_.size(), false);
        arrive(chicken_);
        for (const Box place : also_from) enter(place);
        follow_teleporters();

        Reach reach;
        for (std::uint32_t room = 0; room < rooms_.size(); ++room) {
            if (reached_[groups_.root(room)]) reach.rooms.push_back(rooms_[room]);
        }
        for (const Thing& thing : level_.things) reach.touched.push_back(is_touched(thing));
        return reach;
    }

private:
    void join_across_edges(Box corners) {
        for (std::uint32_t room = 0; room < rooms_.size(); ++room) {
            for (const Axis axis : axes) {
                if (rooms_[room].low(axis) != corners.low(axis)) continue;
                const Box opposite = rooms_[room] + along(axis, level_.bounds.size()[axis]);
                room_grid_.query(opposite, [&](std::uint32_t far) { groups_.unite(room, far); });
            }
        }
    }

    void enter(Box corners) {
        room_grid_.query(corners, [&](std::uint32_t room) { reached_[groups_.root(room)] = true; });
    }

    /// Puts the chicken down as the game would: within the edges, and out of any solid. A solid that can
    /// vanish pushes it too while it is there, so both places count.
    void arrive(Box box) {
        arrive_among(solids_, solid_grid_, box);
        arrive_among(first_solids_, first_solid_grid_, box);
    }

    void arrive_among(const std::vector<Box>& solids, const Grid& grid, Box box) {
        box = pushed_out(level_, box, [&](Box place) {
            std::optional<Box> all;
            grid.query(place, [&](std::uint32_t n) { take_in(all, solids[n]); });
            return all;
        });
        enter(unit_box(box.corner()));
    }

    bool touches(Box thing) {
        bool found = false;
        room_grid_.query(forbidden_by(thing, chicken_.size()),
                         [&](std::uint32_t room) { found |= reached_[groups_.root(room)]; });
        return found;
    }

    /// A coin or an exit that is flush with the face of spikes is touched just before them, and so can still win.
    bool is_touched(const Thing& thing) {
        const bool on_spikes = (thing.kind == Kind::Coin || thing.kind == Kind::Exit) && spikes_grid_.any_in(thing.box);
        return !has(thing.kind, Solid) && touches(grown(thing.box, on_spikes ? 1 : 0));
    }

    void follow_teleporters() {
        std::vector<ThingId> unused;
        for (const ThingId id : level_.ids(Kind::Teleporter)) {
            if (level_.partner_of(id) != nothing) unused.push_back(id);
        }
        const auto use = [&](ThingId id) {
            if (!touches(level_.things[id].box)) return false;
            arrive(centred_on(chicken_, level_.things[level_.partner_of(id)].box));
            return true;
        };
        // Going back and forth in turn finishes a long chain in two passes, whichever way it runs.
        while (std::erase_if(unused, use) > 0) std::ranges::reverse(unused);
    }

    const Level& level_;
    Box chicken_, area_;
    std::vector<Box> solids_, blocked_, rooms_;
    std::vector<Box> first_solids_;  ///< As the level starts, before any has vanished.
    Grid solid_grid_, first_solid_grid_, spikes_grid_, room_grid_;
    UnionFind groups_;
    std::vector<bool> reached_;  ///< By a group's root.
};

}  // namespace

std::optional<Reach> flood(const Level& level, std::span<const Box> also_from) {
    // What was reached with fewer keys stays reached, even if a door's opening changes where a teleporter lands.
    std::vector<Box> starts;
    for (const Box place : also_from) starts.push_back(place);
    for (std::uint32_t keys = 0;;) {
        std::optional<Reach> reach = Flood(level, keys).run(starts);
        if (!reach) return reach;
        const std::uint32_t before = keys;
        for (const ThingId id : level.ids(Kind::Key)) {
            if (reach->touched[id]) keys |= 1U << level.things[id].colour;
        }
        if (keys == before) return reach;
        starts.insert(starts.end(), reach->rooms.begin(), reach->rooms.end());
    }
}

}  // namespace coop
