#include "collision/property.hpp"
#include "game/random_scene.hpp"
#include "game/reach.hpp"

namespace coop {
namespace {

constexpr std::size_t ticks = 50;

void fail(const Game& game, const char* what) {
    const Level& level = game.level;
    std::ostringstream out;
    out << what << " at tick " << game.state.tick << " in " << mode_names[static_cast<std::size_t>(level.mode)]
        << " mode, edges " << edge_names[static_cast<std::size_t>(level.edges)];
    for (ThingId id = 0; id < level.things.size(); ++id) {
        out << '\n' << row_of(level.kind_of(id)).name << ' ' << level.things[id].box;
        if (id < game.state.bodies.size()) out << " now at " << game.place(id) << " going " << game.velocity(id);
    }
    RC_FAIL(out.str());
}

void remove(Level& level, Kind kind) {
    std::erase_if(level.things, [&](const Thing& each) { return each.kind == kind; });
}

TEST(AnyScene, NoTickEndsInsideASolidOrAboveTheSpeedLimit) {
    for_random_scenes(1500, 30, [](Dice& dice, const Parts& parts) {
        Game game(random_level(dice, parts));
        const auto too_fast = [](Vec velocity) { return velocity != within_speed_limit(velocity); };
        for (const Keys keys : random_keys(dice, ticks)) {
            if (game.hold(keys).anything_is_stuck()) fail(game, "stuck");
            for (const Body& body : game.state.bodies) {
                if (too_fast(body.velocity)) fail(game, "too fast");
            }
            for (const Segment& segment : game.scratch.segments) {
                if (too_fast(segment.motion)) fail(game, "carried too fast");
            }
        }
    });
}

TEST(AnyScene, LeftAloneAfterAReturnTheChickenLosesNoLifeButToAnEnemy) {
    for_random_scenes(1000, 30, [](Dice& dice, const Parts& parts) {
        Level level = random_level(dice, parts);
        for (int n = 0; n < 3; ++n) add_random(level, dice, {}, dice.among({Kind::Spikes, Kind::Saw}));
        Game game(level);
        const auto hurts = [&](Keys keys) { return game.hold(keys).saw(Happened::Hurt); };
        if (std::ranges::none_of(random_keys(dice, ticks), hurts)) return;
        for (std::size_t n = 0; n < 2 * ticks; ++n) {
            if (!hurts(key::none)) continue;
            const ThingId by = std::ranges::find(game.scratch.events, Happened::Hurt, &Event::what)->thing;
            if (by == nothing || !has(game.level.kind_of(by), Enemy)) fail(game, "was hurt again");
        }
    });
}

/// Puts a fence, far thinner than a pixel, round the arena, and moves the level's own edges well away.
void fence_in(Level& level) {
    const Box outer = grown(arena, 1);
    for (const Box side : {Box{outer.x, outer.y, outer.w, 1}, Box{outer.x, arena.bottom(), outer.w, 1},
                           Box{outer.x, outer.y, 1, outer.h}, Box{arena.right(), outer.y, 1, outer.h}}) {
        level.things.push_back({.kind = Kind::Wall, .box = side});
    }
    level.bounds = grown(arena, px(500));
}

/// Whether `box` could go straight to a place in the arena that is free of lifts without crossing another solid.
bool has_a_way_out(const Game& game, Box box) {
    const auto inside = [&](Box place, bool lifts) {
        return std::ranges::any_of(std::views::iota(0U, ThingId(game.level.things.size())), [&](ThingId id) {
            const Kind kind = game.level.kind_of(id);
            return has(kind, Solid) && is_live(game.state, id) && (kind == Kind::Lift) == lifts &&
                   overlaps(place, game.box(id));
        });
    };
    for (const Vec way : {vec(0, -1), vec(-1, 0), vec(1, 0), vec(0, 1)}) {
        for (Box place = box; !inside(hull(box, place), false); place = place + way) {
            if (!inside(place, true)) return true;
        }
    }
    return false;
}

TEST(AnyScene, NothingGetsThroughASealedWallUnlessLiftsLeaveItNowhereElse) {
    for_random_scenes(1500, 20, [](Dice& dice, const Parts& parts) {
        Level level = random_level(dice, parts);
        for (const Kind kind : {Kind::Teleporter, Kind::Checkpoint, Kind::Hawk, Kind::Saw}) remove(level, kind);
        fence_in(level);
        Game game(level);
        // A bad start is pushed out by the shortest way, wherever that leads, and so is a return.
        std::erase_if(level.things, [&](const Thing& each) {
            return has(each.kind, Solid) && each.box.w > 1 && each.box.h > 1 &&
                   std::ranges::any_of(game.level.things, [&](const Thing& mover) {
                       return has(mover.kind, Moves) && !has(mover.kind, Solid) && overlaps(mover.box, each.box);
                   });
        });
        game = Game(level);
        RC_PRE(!game.anything_is_stuck());
        for (const Keys keys : random_keys(dice, ticks)) {
            if (game.hold(keys).saw(Happened::Hurt)) return;
            for (const Mover& trip : game.scratch.movers) {
                const Kind kind = game.level.kind_of(trip.id);
                if (kind == Kind::Lift || kind == Kind::Coin) continue;
                const Box stopped = box_at(game.scratch.path(trip).back(), tick_end);
                if (!contains(arena, stopped)) fail(game, "went through");
                if (kind == Kind::Egg || contains(arena, game.box(trip.id))) continue;
                if (has_a_way_out(game, stopped)) fail(game, "was squeezed through");
                return;
            }
        }
    });
}

/// One tick in real numbers: go to the first face on the way, drop that axis, and go on. Nothing if it grazes a corner.
std::optional<std::array<double, 2>> reference_path(Box mover, Vec motion, const std::vector<Box>& walls) {
    std::array<double, 2> at{1.0 * mover.x, 1.0 * mover.y}, left{1.0 * motion.x, 1.0 * motion.y};
    for (int segment = 0; segment < 3; ++segment) {
        double first = 1;
        std::optional<std::size_t> stopped;
        for (const Box solid : walls) {
            for (const std::size_t a : {0U, 1U}) {
                if (left[a] == 0) continue;
                const Axis ahead = axes[a], aside = axes[1 - a];
                const double face = left[a] > 0 ? solid.low(ahead) - mover.size()[ahead] : solid.high(ahead);
                const double time = (face - at[a]) / left[a];
                if (time < -1e-9 || time >= 1) continue;
                const double side = at[1 - a] + left[1 - a] * time;
                const double depth = std::min(side + mover.size()[aside] - solid.low(aside), solid.high(aside) - side);
                if (std::abs(depth) < 0.01 && left[1 - a] != 0) return std::nullopt;
                if (depth > 0.01 && time < first) first = time, stopped = a;
            }
        }
        for (const std::size_t a : {0U, 1U}) at[a] += left[a] * first, left[a] *= 1 - first;
        if (stopped) left[*stopped] = 0;
    }
    return at;
}

TEST(AnyScene, ThePathIsThatOfAnExactReference) {
    for_random_scenes(3000, 20, [](Dice& dice, const Parts& parts) {
        const Style style{dice.among({1, px(1), px(8)}), dice.among({px(64), max_speed})};
        const Thing mover = random_thing(dice, style, Kind::Chicken);
        Level level = coast({mover});
        std::vector<Box> walls;
        for (const std::uint64_t part : parts) {
            Dice own(part);
            const Thing solid = random_thing(own, style, Kind::Wall);
            if (overlaps(solid.box, mover.box)) continue;
            level.things.push_back(solid);
            walls.push_back(solid.box);
        }
        const auto expected = reference_path(mover.box, {mover.vx, mover.vy}, walls);
        RC_PRE(expected.has_value());
        const Vec found = Game(level).wait().place();
        RC_ASSERT(std::abs(found.x - (*expected)[0]) < 1);
        RC_ASSERT(std::abs(found.y - (*expected)[1]) < 1);
    });
}

/// Checks that `change(level, scratch, dice)` leaves every state as it was, once moved by what it returns.
template <class Change>
void expect_no_difference(const Change& change) {
    for_random_scenes(500, 30, [&](Dice& dice, const Parts& parts) {
        Level level = random_level(dice, parts);
        Game plain(level);
        Scratch scratch;
        const Vec shift = change(level, scratch, dice);
        Game changed(level);
        changed.scratch = scratch;
        for (const Keys keys : random_keys(dice, ticks)) {
            State expected = plain.hold(keys).state;
            for (Body& body : expected.bodies) body.corner = body.corner + shift;
            for (auto& egg : expected.eggs) egg.body.corner = egg.body.corner + shift;
            expected.players[0].respawn_point = expected.players[0].respawn_point + shift;
            if (changed.hold(keys).state == expected) continue;
            RC_LOG() << "the unchanged chicken is at " << plain.place();
            fail(changed, "differs");
        }
    });
}

TEST(AnyScene, TheOrderOfThingsChangesNothing) {
    expect_no_difference([](Level& level, Scratch&, Dice& dice) {
        for (Thing& each : level.things) std::swap(each, level.things[dice.next() % level.things.size()]);
        return Vec{};
    });
}

TEST(AnyScene, TheCellSizeAndTheBroadPhaseChangeNothing) {
    expect_no_difference([](Level& level, Scratch& scratch, Dice& dice) {
        level.cell = dice.among({px(1), px(7.3), px(32), px(5000)});
        scratch.broadphase = dice.among({Broadphase::Grid, Broadphase::AllPairs, Broadphase::Cached});
        return Vec{};
    });
}

TEST(AnyScene, CuttingWallsIntoPiecesChangesNothing) {
    expect_no_difference([](Level& level, Scratch&, Dice& dice) {
        for (int cut = 0; cut < 60; ++cut) {
            Thing& each = level.things[dice.next() % level.things.size()];
            const Axis axis = dice.among({Axis::X, Axis::Y});
            const Fixed at = dice.between(1, 4) * dice.among({px(8), px(3), 777});
            if (each.kind != Kind::Wall || at >= each.box.size()[axis]) continue;
            const Box rest = intersection(each.box, each.box + along(axis, at));
            (axis == Axis::X ? each.box.w : each.box.h) = at;
            level.things.push_back({.kind = Kind::Wall, .box = rest});
        }
        return Vec{};
    });
}

TEST(AnyScene, MovingTheWholeLevelChangesNothing) {
    expect_no_difference([](Level& level, Scratch&, Dice& dice) {
        const Fixed most = dice.among({px(300), max_coordinate - px(500)});
        const Vec shift{dice.between(-most, most), dice.between(-most, most)};
        for (Thing& each : level.things) each.box = each.box + shift;
        level.bounds = level.bounds + shift;
        return shift;
    });
}

TEST(AnyScene, ValuesAtTheLimitsKeepMoversOutOfSolids) {
    for_random_scenes(250, 12, [](Dice& dice, const Parts& parts) {
        const auto place = [&] { return dice.among({-max_coordinate, -max_coordinate / 2, 0, max_coordinate}); };
        const auto size = [&] { return dice.among({1, px(16), max_coordinate / 2, max_coordinate}); };
        Level level = random_level(dice, parts);
        level.bounds = {place(), place(), size(), size()};
        level.cell = size();
        for (Thing& each : level.things) {
            each.box = {place(), place(), size(), size()};
            if (!has(each.kind, Routed)) continue;
            each.path = 0;
            each.by_x = place() - each.box.x;
            each.by_y = place() - each.box.y;
        }
        for (const TuningRow& row : tuning_table) {
            if (dice.one_in(3)) level.tuning.*row.field = dice.among({row.min, row.max});
        }
        Game game(level);
        for (const Keys keys : random_keys(dice, 10)) {
            if (game.hold(keys).anything_is_stuck()) fail(game, "stuck");
        }
    });
}

TEST(AnyScene, TheFloodMissesNothingThatPlayReachesUnhurt) {
    for_random_scenes(1500, 30, [](Dice& dice, const Parts& parts) {
        Level level = random_level(dice, parts);
        for (const Kind kind : {Kind::Lift, Kind::Ball, Kind::Fox, Kind::Hawk, Kind::Magnet}) remove(level, kind);
        level.goal = Goal::None;
        Game game(level);
        const Reach reach = flood(game.level).value();
        for (const Keys keys : random_keys(dice, 2 * ticks)) {
            if (game.hold(keys).saw(Happened::Hurt)) return;
            if (!contains(roaming_area(game.level, game.box().size()), game.box())) return;
            if (game.saw(Happened::Teleported)) continue;  // Spikes at the far end hurt only in the next tick.
            const Box corner{game.place().x, game.place().y, 1, 1};
            if (std::ranges::none_of(reach.rooms, [&](Box room) { return contains(room, corner); }))
                fail(game, "missed a place");
            for (const Event& event : game.scratch.events) {
                if (event.what == Happened::Collected && !reach.touched[event.thing]) fail(game, "missed a pickup");
            }
        }
    });
}

}  // namespace
}  // namespace coop
