#include "collision/free_space.hpp"
#include "collision/pixels.hpp"
#include "collision/plain_grid.hpp"
#include "collision/property.hpp"
#include "collision/push_out.hpp"

namespace coop {
namespace {

constexpr Fixed furthest = px(3'000'000);

/// Mostly small boxes on a coarse lattice, so that many are flush, and now and then one as large as the world.
Box random_box(Dice dice, Fixed scale) {
    if (dice.one_in(15)) {
        return from_edges(dice.between(-furthest, 0), dice.between(-furthest, 0), dice.between(1, furthest),
                          dice.between(1, furthest));
    }
    const auto length = [&](int low, int high) { return dice.between(low, high) * scale + dice.among({0, 0, 1}); };
    return {length(-30, 30), length(-30, 30), length(1, dice.among({4, 12, 60})), length(1, dice.among({4, 12, 60}))};
}

std::vector<Box> random_boxes(const Parts& parts, Fixed scale) {
    std::vector<Box> boxes;
    for (const std::uint64_t part : parts) boxes.push_back(random_box(Dice(part), scale));
    return boxes;
}

Fixed random_scale(Dice& dice) { return dice.among({1, px(1), px(8), px(25), px(30'000)}); }
Fixed random_cell(Dice& dice) { return dice.among({1, px(1), px(8), px(33.3), px(100), px(900), px(1'000'000)}); }

TEST(Grid, FindsExactlyThePairsThatAllPairsDoes) {
    Grid grid;
    for_random_scenes(2000, 50, [&](Dice& dice, const Parts& parts) {
        const std::vector<Box> boxes = random_boxes(parts, random_scale(dice));
        const auto movers = static_cast<std::size_t>(dice.between(0, static_cast<int>(boxes.size())));
        std::vector<Pair> found, expected;
        grid.rebuild(boxes, movers, random_cell(dice));
        grid.find_pairs(found);
        all_pairs(boxes, movers, expected);
        std::ranges::sort(found);
        RC_ASSERT(found == expected);
    });
}

TEST(PlainGrid, FindsExactlyThePairsThatTheFastGridAndAllPairsDo) {
    Grid grid;
    std::size_t pairs_compared = 0;
    for_random_scenes(300, 40, [&](Dice& dice, const Parts& parts) {
        // The plain grid lists every cell that a box covers, so boxes as large as the world are cut down.
        const Fixed scale = random_scale(dice);
        std::vector<Box> boxes = random_boxes(parts, scale);
        for (Box& box : boxes) box = intersection(box, grown({}, 95 * scale));
        const Fixed cell = dice.among({6, 10, 25, 30}) * scale + dice.among({0, 0, 1});
        const auto movers = static_cast<std::size_t>(dice.between(0, static_cast<int>(boxes.size())));

        const std::set<Pair> plain = PlainGrid(boxes, movers, cell).find_pairs();
        std::vector<Pair> fast, all;
        grid.rebuild(boxes, movers, cell);
        grid.find_pairs(fast);
        all_pairs(boxes, movers, all);
        std::ranges::sort(fast);
        RC_ASSERT(std::ranges::equal(plain, fast));
        RC_ASSERT(std::ranges::equal(plain, all));
        pairs_compared += plain.size();
    });
    EXPECT_GT(pairs_compared, 1000U);
}

TEST(Grid, TestsAPairInEachCellThatItSharesButReportsItOnce) {
    // The example in docs/collision.md.
    Grid grid;
    grid.rebuild(std::array{box(50, 50, 200, 200), box(150, 150, 200, 130)}, 2, px(100));
    std::vector<Pair> pairs;
    EXPECT_EQ(grid.find_pairs(pairs), 4U);
    EXPECT_TRUE((pairs == std::vector<Pair>{{0, 1}}));
}

TEST(Grid, ShowsExactlyTheTestsThatItCounts) {
    Grid grid;
    for_random_scenes(500, 50, [&](Dice& dice, const Parts& parts) {
        const std::vector<Box> boxes = random_boxes(parts, random_scale(dice));
        grid.rebuild(boxes, boxes.size() / 2, random_cell(dice));
        std::vector<Pair> found, tested;
        grid.each_test([&](Pair pair) { tested.push_back(pair); });
        RC_ASSERT(grid.find_pairs(found) == tested.size());
        std::ranges::sort(found);
        std::ranges::sort(tested);
        RC_ASSERT(std::ranges::includes(tested, found));
    });
}

TEST(Grid, AQueryVisitsEachOverlappingBoxOnce) {
    Grid grid;
    for_random_scenes(2000, 50, [&](Dice& dice, const Parts& parts) {
        const Fixed scale = random_scale(dice);
        const std::vector<Box> boxes = random_boxes(parts, scale);
        grid.rebuild(boxes, boxes.size() / 2, random_cell(dice));
        const Box area = random_box(Dice(dice.next()), scale);
        std::vector<int> visits(boxes.size()), expected(boxes.size());
        grid.query(area, [&](std::uint32_t n) { ++visits[n]; });
        for (std::size_t n = 0; n < boxes.size(); ++n) expected[n] = overlaps(area, boxes[n]) ? 1 : 0;
        RC_ASSERT(visits == expected);
    });
}

TEST(Int4, EachVectorInstructionAgreesWithItsPortableTwin) {
    Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const auto number = [&] { return dice.between(0, dice.among({1, 1000, INT32_MAX - 1})); };
        const Int4 numbers{number(), number(), number(), number()}, truths = numbers > 500;
        const auto fraction = static_cast<std::uint32_t>(dice.next());
        ASSERT_EQ(true_lanes(truths), true_lanes_portably(truths));
        ASSERT_EQ(true_lanes(times<upper_half>(numbers, fraction) == times_portably<upper_half>(numbers, fraction)),
                  15U);
        ASSERT_EQ(true_lanes(times<lower_half>(numbers, fraction) == times_portably<lower_half>(numbers, fraction)),
                  15U);
    }
}

TEST(Int4, OverlapsAsOneBoxDoes) {
    Dice dice(1);
    unsigned ever_found = 0;
    for (int round = 0; round < 5000; ++round) {
        std::array<Box, 5> boxes;
        for (Box& box : boxes) box = random_box(Dice(dice.next()), 1);
        unsigned expected = 0;
        for (unsigned n = 0; n < 4; ++n) expected |= overlaps(boxes[4], boxes[n]) ? 1U << n : 0;
        const Boxes4 four = transpose(boxes[0], boxes[1], boxes[2], boxes[3]);
        ASSERT_EQ(true_lanes(overlaps(broadcast(boxes[4]), four)), expected) << round;
        ever_found |= expected;
    }
    EXPECT_EQ(ever_found, 15U);
}

TEST(CellLocator, DividesExactlyOneOrFourAtATime) {
    Dice dice(1);
    for (int round = 0; round < 20'000; ++round) {
        const Fixed cell = dice.one_in(4) ? (4 << dice.between(0, 25)) + dice.between(0, 1)
                                          : dice.between(4, dice.among({100, px(200), px(1'000'000)}));
        const CellLocator locator(cell);
        const int column = dice.between(-furthest + 1, furthest) / cell;
        const Int4 places = column * cell + Int4{-1, 0, 1, 2};
        for (int lane = 0; lane < 4; ++lane) {
            const std::uint32_t line = locator.column_or_row(places[lane], 0);
            ASSERT_EQ(static_cast<int>(line - locator.column_or_row(0, 0)), lane == 0 ? column - 1 : column) << cell;
            ASSERT_EQ(static_cast<std::uint32_t>(locator.columns_or_rows(places)[lane]), line) << cell;
        }
    }
}

// Hundreds of small boxes in a few cells fill the batches, and run past the ends of slots.
TEST(Grid, FindsThePairsOfAHeap) {
    Dice dice(1);
    Grid grid;
    for (int round = 0; round < 40; ++round) {
        std::vector<Box> boxes(static_cast<std::size_t>(dice.between(300, 400)));
        for (Box& box : boxes) box = {dice.between(-60, 60), dice.between(-60, 60), dice.between(1, 30), 20};
        const auto movers = static_cast<std::size_t>(dice.between(1, static_cast<int>(boxes.size())));
        std::vector<Pair> found, expected;
        std::uint64_t tests = 0;
        grid.rebuild(boxes, movers, dice.among({30, 50, 200}));
        grid.each_test([&](Pair) { ++tests; });
        ASSERT_EQ(grid.find_pairs(found), tests);
        all_pairs(boxes, movers, expected);
        std::ranges::sort(found);
        ASSERT_TRUE(found == expected) << round;
    }
}

/// `count` squares of `size`, in rows of 50, each overlapping the next in its row.
std::vector<Box> rows_of_squares(int count, Fixed size) {
    std::vector<Box> boxes;
    boxes.reserve(static_cast<std::size_t>(count));
    for (int n = 0; n < count; ++n) boxes.push_back({n % 50 * (size - 1), n / 50 * size, size, size});
    return boxes;
}

TEST(Grid, KeepsASensibleCellAndMendsAnAbsurdOne) {
    const auto cell_used = [](int count, Fixed size, Fixed wanted) {
        const std::vector<Box> boxes = rows_of_squares(count, size);
        Grid grid;
        grid.rebuild(boxes, boxes.size(), wanted);
        std::vector<Pair> pairs;
        EXPECT_LT(grid.find_pairs(pairs), 200 * boxes.size());
        EXPECT_EQ(pairs.size(), boxes.size() / 50 * 49);
        return grid.cell();
    };
    EXPECT_EQ(cell_used(100, px(32), px(16)), px(16));
    EXPECT_EQ(cell_used(100, px(32), px(900)), px(900));
    EXPECT_EQ(cell_used(100, px(32), px(0.25)), px(16));
    EXPECT_EQ(cell_used(5000, px(32), px(100)), px(100));
    EXPECT_EQ(cell_used(5000, px(32), px(65'536)), px(256));
}

TEST(Grid, CellsBeginAtExactMultiplesOfTheirSize) {
    Dice dice(1);
    Grid grid;
    std::vector<Pair> pairs;
    for (int round = 0; round < 5000; ++round) {
        const Fixed cell = dice.between(4, dice.among({100, px(200), px(1'000'000)}));
        const Fixed line = dice.between(-furthest + 2, furthest - 2) / cell * cell;
        for (const Fixed x : {line - 1, line}) {
            grid.rebuild(std::array{Box{x, 0, 1, 1}, Box{line + 1, 0, 1, 1}}, 2, cell);
            ASSERT_EQ(grid.find_pairs(pairs), x == line ? 1U : 0U) << cell << " " << line;
        }
    }
}

constexpr Box small_area{-6, -5, 12, 11};

std::vector<Box> small_boxes(const Parts& parts) {
    std::vector<Box> boxes;
    for (const std::uint64_t part : parts) {
        Dice dice(part);
        boxes.push_back({dice.between(-8, 6), dice.between(-8, 6), dice.between(1, 5), dice.between(1, 5)});
    }
    return boxes;
}

int count_overlaps(const std::vector<Box>& boxes, Box area) {
    int count = 0;
    for (const Box each : boxes) count += overlaps(each, area) ? 1 : 0;
    return count;
}

TEST(FreeSpace, CoversEveryFreePlaceOnceAndNoOther) {
    for_random_scenes(1000, 16, [](Dice&, const Parts& parts) {
        const std::vector<Box> blocked = small_boxes(parts);
        const FreeSpace space = find_free_space(small_area, blocked, 1000).value();
        for (Fixed y = small_area.top() - 1; y <= small_area.bottom(); ++y) {
            for (Fixed x = small_area.left() - 1; x <= small_area.right(); ++x) {
                const Box place{x, y, 1, 1};
                const bool free = contains(small_area, place) && count_overlaps(blocked, place) == 0;
                if (count_overlaps(space.rooms, place) != (free ? 1 : 0)) RC_FAIL(rc::toString(place));
            }
        }
    });
}

TEST(FreeSpace, JoinsExactlyTheRoomsThatTouch) {
    for_random_scenes(1000, 16, [](Dice&, const Parts& parts) {
        FreeSpace space = find_free_space(small_area, small_boxes(parts), 1000).value();
        std::vector<Pair> expected;
        for (std::uint32_t a = 0; a < space.rooms.size(); ++a) {
            for (std::uint32_t b = a + 1; b < space.rooms.size(); ++b) {
                if (overlaps(grown(space.rooms[a], 1), space.rooms[b])) expected.push_back({a, b});
            }
        }
        std::ranges::sort(space.joins);
        RC_ASSERT(space.joins == expected);
    });
}

TEST(FreeSpace, DependsOnTheShapeAndNotOnItsPieces) {
    for_random_scenes(500, 16, [](Dice&, const Parts& parts) {
        const std::vector<Box> blocked = small_boxes(parts);
        std::vector<Box> crumbs;
        for (const Box each : blocked) {
            for (Fixed n = 0; n < each.w * each.h; ++n)
                crumbs.push_back({each.x + n % each.w, each.y + n / each.w, 1, 1});
        }
        RC_ASSERT(find_free_space(small_area, blocked, 1000)->rooms ==
                  find_free_space(small_area, crumbs, 1000)->rooms);
    });
}

/// Tries every distance in turn.
Vec slow_way_out(Box mover, const std::vector<Box>& solids) {
    std::optional<Vec> outside;
    for (Fixed d = 0; d < 30; ++d) {
        for (const Vec move : {Vec{0, -d}, Vec{-d, 0}, Vec{d, 0}, Vec{0, d}}) {
            if (count_overlaps(solids, mover + move) > 0) continue;
            if (contains(small_area, mover + move)) return move;
            outside = outside.value_or(move);
        }
    }
    return outside.value();
}

TEST(PushOut, TakesTheShortestWayThatEndsFree) {
    for_random_scenes(2000, 24, [](Dice& dice, const Parts& parts) {
        const std::vector<Box> solids = small_boxes(parts);
        const Box mover{dice.between(-6, 3), dice.between(-5, 3), dice.between(1, 3), dice.between(1, 3)};
        const Vec found = way_out(mover, small_area, [&](Box place) {
            std::optional<Box> all;
            for (const Box solid : solids) {
                if (overlaps(place, solid)) all = hull(all.value_or(solid), solid);
            }
            return all;
        });
        RC_ASSERT(found == slow_way_out(mover, solids));
    });
}

}  // namespace
}  // namespace coop
