// Every step of the course, at every notch of its dials: it is done when what it asks has happened, and only then.
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <utility>

#include "lab/course/course.hpp"

namespace coop {
namespace {

using Deed = std::function<void(Exercise&)>;
using Dials = const Readings&;

Deed holding(Keys keys, int ticks) {
    return [=](Exercise& exercise) {
        for (int n = 0; n < ticks; ++n) exercise.advance(keys);
    };
}

Deed waiting(int ticks) { return holding(key::none, ticks); }

Deed dropping_at(int x, int y) {
    return [=](Exercise& exercise) {
        exercise.put(first_chicken, {x * pixel, y * pixel});
        waiting(3)(exercise);
    };
}

Deed in_turn(Deed first, Deed second) {
    return [first = std::move(first), second = std::move(second)](Exercise& exercise) {
        first(exercise);
        second(exercise);
    };
}

struct Asked {
    Deed deed;  ///< Empty if the step asks only for a dial to be turned.
    std::function<bool(Dials)> dials_as_asked = [](Dials) { return true; };
    std::vector<Deed> near_misses{};
};

/// By the scene's file, an entry for each step.
std::map<std::string, std::vector<Asked>> what_is_asked() {
    using enum Quantity;
    const auto any = [](Dials) { return true; };
    const auto mended = [](Dials dials) { return dials[Mistake] == 0; };
    const Deed right = holding(key::right, 240), slant = holding(key::right | key::down, 100);
    // clang-format off
    return {
        {"01-overlap", {{dropping_at(250, 40), any, {dropping_at(250, 140), dropping_at(70, 140), dropping_at(182, 40)}},
                        {dropping_at(250, 140), any, {dropping_at(250, 82)}}}},
        {"02-touching", {{dropping_at(192, 100), any, {dropping_at(191, 100), in_turn(dropping_at(200, 100), dropping_at(192, 100))}},
                         {dropping_at(192, 100), any, {dropping_at(191, 100), in_turn(dropping_at(200, 100), dropping_at(192, 100))}}}},
        {"03-hitbox", {{dropping_at(79, 44), any, {dropping_at(78, 44), dropping_at(83, 44)}},
                       {dropping_at(83, 44), any, {dropping_at(82, 44)}}}},
        {"04-one-coin", {{in_turn(holding(key::right, 45), waiting(120)), any, {right}}, {right, mended}}},
        {"05-way-out", {{dropping_at(150, 116), any, {dropping_at(132, 116), dropping_at(220, 60)}},
                        {dropping_at(220, 60), any, {dropping_at(220, 42), dropping_at(150, 116)}},
                        {dropping_at(220, 120), any, {dropping_at(132, 42), dropping_at(132, 116)}}}},
        {"06-stop-slide-bounce", {{slant, any, {right, holding(key::down, 100)}},
                                  {slant, any, {right, holding(key::down, 100)}},
                                  {in_turn(holding(key::up, 40), right), any, {slant}}}},
        {"07-landing", {{in_turn(holding(key::up, 10), waiting(60))},
                        {in_turn(waiting(60), right), any, {in_turn(holding(key::right, 18), in_turn(holding(key::right | key::up, 30), waiting(200)))}}}},
        {"08-tunnelling", {{right, [](Dials dials) { return dials[Speed] >= 16; }},
                           {right, [](Dials dials) { return dials[Thickness] >= 96; }},
                           {right, [](Dials dials) { return dials[Speed] >= 100 && dials[Thickness] <= 2; }}}},
        {"09-seams", {{holding(key::left, 120), any, {right}}, {holding(key::left, 180), mended}}},
        {"10-edges", {{right}, {right, [](Dials dials) { return dials[Wrap] != 0; }},
                      {{}, [](Dials dials) { return dials[Bounce] < 1; }}}},
        {"11-thrust-and-drag", {{in_turn(holding(key::up, 30), waiting(100)), any, {holding(key::up, 200)}},
                                {in_turn(holding(key::up, 2), waiting(300)), [](Dials dials) { return dials[Drag] < 1; }}}},
        {"12-all-pairs", {{{}, [](Dials dials) { return dials[Balls] >= 40; }},
                          {{}, [](Dials dials) { return dials[Grid] != 0; }}}},
        {"13-cell-size", {{{}, [](Dials dials) { return dials[Cell] <= 40; }},
                          {{}, [](Dials dials) { return dials[Cell] <= 6; }},
                          {{}, [](Dials dials) { return dials[Clump] != 0; }}}},
        {"14-big-box", {{holding(key::down, 90)}, {holding(key::down, 90), mended}}},
        {"15-pair-once", {{{}, [](Dials dials) { return dials[Mistake] != 0; }}, {{}, mended}}},
    };
    // clang-format on
}

/// The step, begun at each combination of its dials' notches.
std::vector<Exercise> at_every_notch(const Level& level, const LessonStep& step) {
    std::vector<Exercise> all{Exercise(level, step)};
    for (const Quantity dial : step.dials) {
        for (const Exercise& exercise : std::exchange(all, {})) {
            for (const double notch : dial_notches(dial)) all.emplace_back(exercise).set_dial(dial, notch);
        }
    }
    return all;
}

bool is_done_by(Exercise exercise, const Deed& deed) {
    deed(exercise);
    return exercise.is_done();
}

TEST(CourseSteps, AreDoneByWhatTheyAskAndByNothingLess) {
    for (const auto& [name, steps] : what_is_asked()) {
        const Loaded scene = load_level(SOURCE_DIR "/levels/lab/course/" + name + ".toml");
        ASSERT_EQ(scene.lesson.size(), steps.size()) << name;
        for (std::size_t n = 0; n < steps.size(); ++n) {
            const Asked& asked = steps[n];
            for (const Exercise& exercise : at_every_notch(scene.level.value(), scene.lesson[n])) {
                testing::Message where;
                where << name << ", step " << n + 1;
                for (const Quantity dial : scene.lesson[n].dials)
                    where << ", " << quantity_row(dial).name << ' ' << exercise.readings()[dial];
                SCOPED_TRACE(where);
                const bool dialled_right = asked.dials_as_asked(exercise.readings());
                const Deed doing_nothing = waiting(exercise.readings()[Quantity::Balls] > 0 ? 5 : 150);
                EXPECT_EQ(is_done_by(exercise, doing_nothing), dialled_right && !asked.deed);
                EXPECT_EQ(is_done_by(exercise, asked.deed ? asked.deed : doing_nothing), dialled_right);
                for (const Deed& miss : asked.near_misses) EXPECT_FALSE(is_done_by(exercise, miss));
            }
        }
    }
}

}  // namespace
}  // namespace coop
