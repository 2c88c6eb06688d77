// What a level's `[[lesson]]` steps ask of a learner. A lesson is kept beside the Level, and is no part of a run.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "levels/lesson/mistake.hpp"
#include "levels/lesson/quantities.hpp"

namespace coop {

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
