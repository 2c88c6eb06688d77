#include "ui/menu.hpp"

#include <array>
#include <cmath>

namespace coop {
namespace {

enum class MenuCommand : std::uint8_t { None, Left, Right, Up, Down, Choose, Back };

MenuCommand command_of(const Input& input, const ScreenStack& screens) {
    if (input.type != Input::KeyDown && input.type != Input::PadDown) return MenuCommand::None;
    if (input.is_down(scan::left, pad::left)) return MenuCommand::Left;
    if (input.is_down(scan::right, pad::right)) return MenuCommand::Right;
    if (input.is_down(scan::up, pad::up)) return MenuCommand::Up;
    if (input.is_down(scan::down, pad::down)) return MenuCommand::Down;
    if (input.is_down(scan::enter, pad::a) || input.is_down(scan::keypad_enter, pad::a))
        return input.repeat ? MenuCommand::None : MenuCommand::Choose;
    if (input.is_down(scan::escape, pad::b)) return input.repeat ? MenuCommand::None : MenuCommand::Back;
    const std::optional<Action> action = screens.bound_action(input);
    if (action == Action::Left) return MenuCommand::Left;
    if (action == Action::Right) return MenuCommand::Right;
    if (action == Action::Up) return MenuCommand::Up;
    if (action == Action::Down) return MenuCommand::Down;
    return action == Action::Act && !input.repeat ? MenuCommand::Choose : MenuCommand::None;
}

}  // namespace

void Menu::handle(const Input& input) {
    const std::vector<Button> all = buttons();
    selected = std::min(selected, all.size() - 1);
    if (scroller_.handle(input)) return pressed_.reset();
    const Button& current = all[selected];
    switch (command_of(input, screens)) {
        case MenuCommand::None: return point(input, all);
        case MenuCommand::Left: return current.adjust ? choose(current, -1) : move({-1, 0}, all);
        case MenuCommand::Right: return current.adjust ? choose(current, 1) : move({1, 0}, all);
        case MenuCommand::Up: return move({0, -1}, all);
        case MenuCommand::Down: return move({0, 1}, all);
        case MenuCommand::Choose: return choose(current, 0);
        case MenuCommand::Back: return back();
    }
}

// A button is chosen as the pointer leaves it, so that a drag which begins on one only scrolls.
void Menu::point(const Input& input, const std::vector<Button>& all) {
    if (input.type != Input::PointerMove && input.type != Input::PointerDown && input.type != Input::PointerUp) return;
    const auto under = std::ranges::find_if(all, [&](const Button& button) { return button.rect.holds(input.at); });
    const std::optional<std::size_t> index =
        under == all.end() ? std::nullopt : std::optional(static_cast<std::size_t>(under - all.begin()));
    if (index && input.type != Input::PointerUp) revealed_ = selected = *index;
    if (input.type == Input::PointerMove || input.code != mouse::left) return;
    if (input.type == Input::PointerDown) return void(pressed_ = index);
    if (std::exchange(pressed_, std::nullopt) == index && index)
        choose(*under, under->adjust ? adjustment_at(screens.display, *under, input.at) : 0);
}

// Selects the nearest button in that direction, preferring one in line. With none, it wraps round to the far side.
void Menu::move(Point way, const std::vector<Button>& all) {
    const Rect here = all[selected].rect;
    const auto cost = [&](const Button& button) {
        const Point gap = button.rect.centre() - here.centre();
        const float ahead = gap.x * way.x + gap.y * way.y, aside = std::abs(gap.x * way.y + gap.y * way.x);
        if (std::abs(ahead) < 1 || (way.y == 0 && aside > here.h / 2)) return 1e9F;
        return way.y == 0 ? (ahead > 0 ? 0 : 1e6F) + ahead : (ahead > 0 ? 0 : 1e6F) + 20 * ahead + aside;
    };
    const auto best = std::ranges::min_element(all, {}, cost);
    // Words beyond the last button, or a long way before the next, are scrolled through first.
    const bool wraps = cost(*best) >= 1e6F,
               is_far = !best->rect.overlaps(scroller_.sight().grown(scroller_.sight().h / 2));
    const bool is_ahead = (best->rect.centre().y - scroller_.sight().centre().y) * way.y > 0;
    if (way.y != 0 && scroller_.slack(way.y) > 2 * usual_gap && (wraps || (is_far && is_ahead)))
        return scroller_.scroll_by(way.y * scroller_.sight().h / 3);
    if (cost(*best) >= 1e9F) return;
    selected = static_cast<std::size_t>(best - all.begin());
    screens.sounds.push_back({Cue::Move});
}

void Menu::choose(const Button& button, int adjustment) {
    screens.sounds.push_back({Cue::Choose});
    if (adjustment == 0 && button.choose) return button.choose();
    if (button.adjust) button.adjust(adjustment == 0 ? 1 : adjustment);
}

void Menu::select(std::size_t button) {
    selected = button;
    revealed_.reset();
}

Element Menu::top_of(const Page& page) {
    if (!page.has_back) return heading(page.heading);
    // A space to match the arrow keeps the heading in the middle, where there is width to spare.
    const bool is_narrow = screens.display.area.w < 500 * screens.display.text_scale;
    const Element arrow = arrow_button({tr("Back"), {}, [this] { back(); }}, -1);
    if (is_narrow && screens.display.text_scale > 1.3F) return column({arrow, heading(page.heading)}, 0);
    return line({arrow, heading(page.heading), is_narrow ? Element() : space(least_target)});
}

Layout Menu::lay_out() {
    const Canvas& canvas = screens.display;
    const float margin = page_margin(canvas);
    const Rect inside = canvas.area.grown(-margin);
    const Page shown = page();
    std::array<Layout, 3> parts;
    std::array<float, 3> heights{};
    float total = -usual_gap;
    const std::array elements{top_of(shown), shown.body, footnote(shown.footer)};
    for (std::size_t n = 0; n < elements.size(); ++n) {
        if (elements[n].place) heights[n] = elements[n].place(canvas, inside, parts[n]) + usual_gap;
        total += heights[n];
    }
    scroller_.fit(canvas.area, total + 2 * margin);

    const float spare = std::max(0.F, inside.h - total);
    Layout all;
    all.add(std::move(parts[1]), {0, std::round(heights[0] + (shown.at_top ? 0 : spare / 2))});
    all.add(std::move(parts[0]), {0, shown.has_back || shown.at_top ? 0 : std::round(spare / 2)});
    all.add(std::move(parts[2]), {0, std::round(heights[0] + heights[1] + spare)});
    // A menu opens at its top, unless it has asked for a later button.
    if (!revealed_ && selected == 0) revealed_ = 0;
    if (selected < all.buttons.size() && std::exchange(revealed_, selected) != selected)
        scroller_.reveal(all.buttons[selected].rect + Point{0, -scroller_.offset()});
    Layout scrolled;
    scrolled.add(std::move(all), {0, -std::round(scroller_.offset())});
    return scrolled;
}

void Menu::draw(Canvas& canvas) {
    draw_behind(canvas);
    canvas.clip(canvas.area, true);
    lay_out().paint(canvas, canvas.area);
    const std::vector<Button> all = buttons();
    selected = std::min(selected, all.size() - 1);
    for (std::size_t n = 0; n < all.size(); ++n) {
        const Button& button = all[n];
        if (!button.rect.overlaps(canvas.area)) continue;
        button.draw ? button.draw(canvas, button.rect, n == selected)
                    : draw_plain_button(canvas, button, n == selected);
        canvas.targets.push_back({button.label, button.rect});
    }
    canvas.clip(canvas.area);
    scroller_.draw(canvas);
}

}  // namespace coop
