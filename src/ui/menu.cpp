#include "ui/menu.hpp"

#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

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

/// The part of an adjustable button that lowers its value; the rest raises it.
Rect lowering_part(Rect button) { return {button.right() - 190, button.y, 90, button.h}; }

void draw_plain(Canvas& canvas, const Button& button, bool selected) {
    const Rect r = button.rect;
    const float size = std::min(22.F, r.h * 0.44F), y = r.centre().y;
    draw_button(canvas, r, selected);
    if (button.value.empty())
        return draw_fitted(canvas, button.label, r.centre(), size, r.w - 16, ink::outline, Align::Centre);
    draw_fitted(canvas, button.label, {r.x + 18, y}, size, r.w - 206, ink::outline);
    draw_fitted(canvas, button.value, {r.right() - 100, y}, size, button.adjust ? 114 : 170, ink::outline,
                Align::Centre);
    if (!button.adjust) return;
    canvas.sprite({.art = {"arrow"}, .to = around({r.right() - 170, y}, 22, 22), .flip = true});
    canvas.sprite({{"arrow"}, around({r.right() - 30, y}, 22, 22)});
}

}  // namespace

void Menu::handle(const Input& input) {
    const std::vector<Button> all = buttons();
    selected = std::min(selected, all.size() - 1);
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

void Menu::point(const Input& input, const std::vector<Button>& all) {
    if (input.type != Input::PointerMove && input.type != Input::PointerDown) return;
    const auto under = std::ranges::find_if(all, [&](const Button& button) { return button.rect.holds(input.at); });
    if (under == all.end()) return;
    selected = static_cast<std::size_t>(under - all.begin());
    if (input.type != Input::PointerDown || input.code != mouse::left) return;
    choose(*under, !under->adjust ? 0 : lowering_part(under->rect).holds(input.at) ? -1 : 1);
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
    if (cost(*best) >= 1e9F) return;
    selected = static_cast<std::size_t>(best - all.begin());
    screens.sounds.push_back({Cue::Move});
}

void Menu::choose(const Button& button, int adjustment) {
    screens.sounds.push_back({Cue::Choose});
    if (adjustment == 0 && button.choose) return button.choose();
    if (button.adjust) button.adjust(adjustment == 0 ? 1 : adjustment);
}

void Menu::draw(Canvas& canvas) {
    draw_behind(canvas);
    const std::vector<Button> all = buttons();
    selected = std::min(selected, all.size() - 1);
    for (std::size_t n = 0; n < all.size(); ++n) {
        if (all[n].draw) {
            all[n].draw(canvas, n == selected);
        } else {
            draw_plain(canvas, all[n], n == selected);
        }
    }
}

std::vector<Button> Menu::column(std::vector<Button> buttons, Rect first, float gap) {
    for (Button& button : buttons) {
        button.rect = first;
        first.y += first.h + gap;
    }
    return buttons;
}

}  // namespace coop
