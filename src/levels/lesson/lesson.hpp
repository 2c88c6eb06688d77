// What a level's `[[lesson]]` steps ask of a learner. A lesson is kept beside the Level, and is no part of a run.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "game/units.hpp"
#include "levels/lesson/mistake.hpp"

namespace coop {

// ---- The numbers that a lesson can wait for. The reader, the schema, the docs and the course all use this table.

/// The dials, which a learner can change, and from `X` on the measures, which are read from the run.
// clang-format off
enum class Quantity : std::uint8_t {
    Speed, Thickness, Gravity, Thrust, Drag, Bounce, Wrap, Balls, Clump, Grid, Cell, Pace, Mistake,
    X, Y, Vx, Vy, Velocity, SharedX, SharedY, Gap, Score, Brushed, Hurts, PushedX, PushedY, Leaned, Slid, Stuck, Inside,
    Passed, Bounces, Landings, AtEdge, Wraps, Coasted, Rebounds, Swaps, Merged, Checks, Entries,
};
// clang-format on

struct QuantityRow {
    std::string_view name;
    std::string_view meaning;
    Unit unit = Unit::Count;        ///< For a dial.
    std::int32_t min = 0, max = 0;  ///< For a dial, as stored.
};

// clang-format off
constexpr auto quantity_table = std::to_array<QuantityRow>({
    {"speed", "The `speed` of the level's physics.", Unit::Speed, 0, max_speed},
    {"thickness", "The width of the level's narrowest wall.", Unit::Length, pixel, px(1'000)},
    {"gravity", "The `gravity` of the level's physics.", Unit::Speed, 0, max_speed},
    {"thrust", "The `thrust` of the level's physics.", Unit::Speed, 0, max_speed},
    {"drag", "The `drag` of the level's physics.", Unit::Factor, 0, whole},
    {"bounce", "The `bounce` of every ball and bumper.", Unit::Factor, 0, 2 * whole},
    {"wrap", "Whether the edges wrap.", Unit::Flag, 0, 1},
    {"balls", "How many harmless balls are added to the level.", Unit::Count, 0, 1'000},
    {"clump", "Whether those balls start in a clump.", Unit::Flag, 0, 1},
    {"grid", "Whether the grid finds the pairs. If not, all pairs are tested.", Unit::Flag, 0, 1},
    {"cell", "The grid's cell size.", Unit::Length, pixel, px(10'000)},
    {"pace", "Ticks a second.", Unit::Count, 1, ticks_per_second},
    {"mistake", "Whether the step's `mistake` is on.", Unit::Flag, 0, 1},
    {"x", "The chicken's left side."},
    {"y", "The chicken's top."},
    {"vx", "Its velocity to the right."},
    {"vy", "Its velocity downwards."},
    {"velocity", "How fast it is going, in any direction."},
    {"shared_x", "How much of its shadow on the x axis it shares with the nearest thing. A gap is below 0."},
    {"shared_y", "The same on the y axis."},
    {"gap", "The space between it and the nearest thing: 0 if they touch, and below 0 if they overlap."},
    {"score", "The score."},
    {"brushed", "Times that it took a thing which it only touched."},
    {"hurts", "Times that it was hurt."},
    {"pushed_x", "Times that it was pushed out of a solid sideways."},
    {"pushed_y", "Times that it was pushed out up or down."},
    {"leaned", "Ticks in which a key pressed it against a solid."},
    {"slid", "Pixels that it has moved while flush with a solid."},
    {"stuck", "Ticks in which a key did not move it, though that way was clear."},
    {"inside", "Ticks that it ended inside a solid."},
    {"passed", "Times that it crossed a whole solid in one tick."},
    {"bounces", "Times that it bounced off a spring, a bumper or a trampoline."},
    {"landings", "Times that it landed."},
    {"at_edge", "Ticks that it ended at an edge of the level."},
    {"wraps", "Times that it wrapped to the opposite edge."},
    {"coasted", "Ticks that it has been moving since a key was last down."},
    {"rebounds", "Times that a ball turned round or stopped dead."},
    {"swaps", "Times that two balls swapped velocities."},
    {"merged", "Ticks that ended with two balls overlapping."},
    {"checks", "The last tick's box-against-box tests."},
    {"entries", "The cells that the last tick's boxes covered, added up over the boxes."},
});
// clang-format on

constexpr auto dial_count = static_cast<std::size_t>(Quantity::X);
static_assert(static_cast<std::size_t>(Quantity::Entries) + 1 == quantity_table.size());

constexpr auto quantity_names = [] {
    Names<quantity_table.size()> names;
    std::ranges::transform(quantity_table, names.begin(), &QuantityRow::name);
    return names;
}();
constexpr auto dial_names = std::span(quantity_names).first<dial_count>();
constexpr auto measure_names = std::span(quantity_names).subspan<dial_count>();

constexpr const QuantityRow& quantity_row(Quantity quantity) {
    return quantity_table[static_cast<std::size_t>(quantity)];
}

/// What a step can draw over its scene.
enum class Diagram : std::uint8_t { Shadows, Comparisons, Depths, Moves, Footprints, NineCells, Heat, Pairs };
constexpr Names<8> diagram_names{"shadows",    "comparisons", "depths", "moves",
                                 "footprints", "nine-cells",  "heat",   "pairs"};

enum class Relation : std::uint8_t { Less, AtMost, Equal, Unequal, AtLeast, More };
constexpr Names<6> relation_names{"<", "<=", "==", "!=", ">=", ">"};

/// Such as `gap <= 0`.
struct Condition {
    Quantity quantity;
    Relation relation;
    double number;
    friend bool operator==(Condition, Condition) = default;
};

/// As many as fit on the screen.
constexpr std::size_t most_steps = 12, most_dials = 3, most_readouts = 4;
constexpr int longest_lesson_text = 400;

struct LessonStep {
    std::string ask, why;
    std::vector<Condition> until;  ///< The step is done when all of these hold at once.
    std::vector<Diagram> diagrams;
    std::vector<Quantity> readouts;
    std::vector<Quantity> dials;                        ///< What the learner may change.
    std::vector<std::pair<Quantity, double>> settings;  ///< Where dials start, if not where the level has them.
    Mistake mistake = Mistake::None;
    bool by_hand = false;  ///< Boxes are dragged about, and time waits while one is held.
};

using Lesson = std::vector<LessonStep>;

}  // namespace coop
