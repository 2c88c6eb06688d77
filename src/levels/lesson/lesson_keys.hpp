// The keys of a lesson's step, and reading them.
#pragma once

#include "levels/lesson/lesson.hpp"
#include "levels/values.hpp"

namespace coop {

struct LessonKey {
    std::string_view name, meaning;
};

// clang-format off
constexpr auto lesson_keys = std::to_array<LessonKey>({
    {"ask", "What the learner should do."},
    {"until", "When it is done: comparisons of a dial or a measure with a number, joined by `and`."},
    {"why", "What it showed. This appears once the step is done."},
    {"show", "A list of diagrams to draw and measures to read out."},
    {"change", "A list of the dials that the learner may turn."},
    {"set", "A table of where dials start, if not where the level has them."},
    {"mistake", "A mistake to run the scene with. The right chicken runs beside it."},
    {"by_hand", "If true, boxes are dragged, or eased along with the keys, and time waits until they are let go."},
});
// clang-format on

/// What `show` may list: the diagrams, and then the measures.
std::vector<std::string_view> showable_names();

constexpr Range range_of(const QuantityRow& dial) { return {dial.unit, dial.min, dial.max}; }

Lesson read_lesson(const Value& list, Findings& findings);

}  // namespace coop
