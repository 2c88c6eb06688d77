#include "app/play/test_run.hpp"

#include "language/translate.hpp"
#include "ui/widgets.hpp"

namespace coop {

TestRunScreen::TestRunScreen(App& app, PlayRequest request, std::vector<Vec>& trail,
                             std::function<void(std::int32_t ticks)> won)
    : PlayScreen(app, std::move(request)), trail_(trail), won_(std::move(won)) {
    trail_.clear();
}

void TestRunScreen::handle(const Input& input) {
    if (input.is_press(scan::escape) || input.is_press(scan::f(5)) || input.is_press(scan::f(2))) return app.close();
    PlayScreen::handle(input);
}

bool TestRunScreen::update(double seconds, bool on_top) {
    const bool changed = PlayScreen::update(seconds, on_top);
    // One point for each tick, so that going back in time shortens it.
    const State& now = timeline().now();
    trail_.resize(static_cast<std::size_t>(now.tick) + 1, box_of(timeline().level(), now, first_chicken).centre());
    return changed;
}

void TestRunScreen::after_tick() {
    const bool is_fair = !untimed() && !was_assisted();
    if (is_fair && timeline().now().status == Status::Won) won_(log().time(timeline().now()));
}

void TestRunScreen::draw(Canvas& canvas) {
    PlayScreen::draw(canvas);
    if (app.top() == this && problems().empty())
        draw_keys_footer(canvas, tr("Test run      F5 or Esc: back to the editor"), tr("Test run"));
}

}  // namespace coop
