#include "app/menus/menu.hpp"

#include "app/controls.hpp"
#include "files/level_file.hpp"
#include "render/backdrop.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"
#include "render/widgets.hpp"

namespace coop {
namespace {

enum class Order : std::uint8_t { None, Left, Right, Up, Down, Choose, Back };

Order order_of(const Input& input, const Bindings& bindings) {
    if (input.type != Input::KeyDown && input.type != Input::PadDown) return Order::None;
    if (input.is_down(scan::left, pad::left)) return Order::Left;
    if (input.is_down(scan::right, pad::right)) return Order::Right;
    if (input.is_down(scan::up, pad::up)) return Order::Up;
    if (input.is_down(scan::down, pad::down)) return Order::Down;
    if (input.is_down(scan::enter, pad::a) || input.is_down(scan::keypad_enter, pad::a))
        return input.repeat ? Order::None : Order::Choose;
    if (input.is_down(scan::escape, pad::b)) return input.repeat ? Order::None : Order::Back;
    const std::optional<Action> action = action_of(input, bindings);
    if (!action || *action > Action::Act || (*action == Action::Act && input.repeat)) return Order::None;
    return static_cast<Order>(static_cast<int>(*action) + 1);
}

/// The part of an adjustable button that lowers its value; the rest raises it.
Rect lowering_part(Rect button) { return {button.right() - 190, button.y, 90, button.h}; }

void draw_plain(Canvas& canvas, const Button& button, bool selected) {
    const Rect r = button.rect;
    const float size = std::min(22.F, r.h * 0.44F), y = r.centre().y;
    draw_button(canvas, r, selected);
    if (button.value.empty())
        return canvas.text(canvas.shortened(button.label, size, r.w - 16), r.centre(), size, ink::outline,
                           Align::Centre);
    canvas.text(button.label, {r.x + 18, y}, size, ink::outline);
    canvas.text(button.value, {r.right() - 100, y}, size, ink::outline, Align::Centre);
    if (!button.adjust) return;
    canvas.sprite({.art = {"arrow"}, .to = around({r.right() - 170, y}, 22, 22), .flip = true});
    canvas.sprite({{"arrow"}, around({r.right() - 30, y}, 22, 22)});
}

}  // namespace

void Menu::handle(const Input& input) {
    const std::vector<Button> all = buttons();
    selected = std::min(selected, all.size() - 1);
    const Button& current = all[selected];
    switch (order_of(input, app.profile.settings.bindings)) {
        case Order::None: return point(input, all);
        case Order::Left: return current.adjust ? choose(current, -1) : move({-1, 0}, all);
        case Order::Right: return current.adjust ? choose(current, 1) : move({1, 0}, all);
        case Order::Up: return move({0, -1}, all);
        case Order::Down: return move({0, 1}, all);
        case Order::Choose: return choose(current, 0);
        case Order::Back: return back();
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

// To the nearest button that way, preferring one in line. With none, round to the furthest the other way.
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
    app.sounds.push_back({Cue::Move});
}

void Menu::choose(const Button& button, int adjustment) {
    app.sounds.push_back({Cue::Choose});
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

void Menu::draw_farm(Canvas& canvas, float dimming) {
    if (!farm_) {
        auto farm = std::make_shared<Canvas>();
        const Loaded loaded = load_level(app.data / "assets/title.toml");
        if (loaded.level) draw_start(*farm, whole_view(loaded.level->bounds), *loaded.level);
        if (!loaded.level) draw_backdrop(*farm, {}, Mode::Platform, {}, 0);
        farm_ = std::move(farm);
    }
    canvas.commands.insert(canvas.commands.end(), farm_->commands.begin(), farm_->commands.end());
    if (dimming > 0) canvas.fill(canvas.area, ink::outline.faded(dimming));
}

}  // namespace coop
