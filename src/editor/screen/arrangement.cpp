// Where the editor's bars and panels go. A large window has the panels beside the level. A small one opens them one at
// a time: as a drawer at the side, or if it is upright as a sheet at the bottom.
#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/screen/screen.hpp"
#include "language/translate.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

// Each takes a strip off one side of `rest`, with a gap, and returns the strip.

Rect cut_top(Rect& rest, float height) {
    const Rect strip{rest.x, rest.y, rest.w, height};
    rest = {rest.x, strip.bottom() + tight_gap, rest.w, std::max(0.F, rest.h - height - tight_gap)};
    return strip;
}

Rect cut_bottom(Rect& rest, float height) {
    const Rect strip{rest.x, rest.bottom() - height, rest.w, height};
    rest.h = std::max(0.F, rest.h - height - tight_gap);
    return strip;
}

Rect cut_left(Rect& rest, float width) {
    const Rect strip{rest.x, rest.y, width, rest.h};
    rest = {strip.right() + tight_gap, rest.y, rest.w - width - tight_gap, rest.h};
    return strip;
}

Rect cut_right(Rect& rest, float width) {
    const Rect strip{rest.right() - width, rest.y, width, rest.h};
    rest.w -= width + tight_gap;
    return strip;
}

std::vector<BarKey> in_turn(std::initializer_list<std::vector<BarKey>> groups) {
    std::vector<BarKey> all;
    for (const std::vector<BarKey>& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

std::vector<BarKey> without_shortcuts(std::vector<BarKey> keys) {
    for (BarKey& key : keys) key.shortcut.clear();
    return keys;
}

}  // namespace

bool EditorScreen::has_drawers() const {
    const Canvas& canvas = screens.display;
    return canvas.area.w < 900 * canvas.text_scale || canvas.area.h < 500 * canvas.text_scale;
}

BarKey EditorScreen::drawer_key(Drawer drawer, std::string name) {
    return {.name = std::move(name),
            .choose = [this, drawer] { drawer_ = drawer_ == drawer ? Drawer::None : drawer; },
            .on = drawer_ == drawer,
            .enabled = drawer == Drawer::Menu || editor_.shown().parses()};
}

Element EditorScreen::top_bar() {
    if (!has_drawers()) return key_rows(in_turn({file_keys(), tool_keys(), {undo_key(), redo_key()}, play_keys()}));
    const std::vector drawers{drawer_key(Drawer::Menu, tr_in("of the editor", "Menu")),
                              drawer_key(Drawer::Palette, tr("Palette")),
                              drawer_key(Drawer::Settings, tr_in("of a level or a thing", "Settings")),
                              drawer_key(Drawer::Checks, tr_in("of a level, for mistakes", "Checks"))};
    // The first tool is the one in hand, if that is not among the others.
    const bool is_listed = editor_.tool == Tool::Erase || editor_.tool == Tool::Pan;
    BarKey in_hand = tool_key(is_listed ? Tool::Paint : editor_.tool);
    std::vector<BarKey> keys = without_shortcuts(in_turn(
        {drawers, {std::move(in_hand), tool_key(Tool::Erase), tool_key(Tool::Pan), undo_key()}, {play_keys().back()}}));
    if (const std::size_t problems = editor_.shown().diagnostics.size(); problems > 0)
        keys[drawers.size() - 1].face = drawers.back().name + " " + std::to_string(problems);
    // With large text on a phone, the tools would leave an open drawer no room.
    const Canvas& canvas = screens.display;
    if (drawer_ != Drawer::None && width_of(canvas, keys) > 2 * canvas.area.w) keys.resize(drawers.size());
    return key_rows(std::move(keys));
}

Element EditorScreen::bottom_bar() {
    const float view_width = 2 * (least_target + tight_gap) + 4 * screens.display.size_of(TextStyle::SmallPrint) + 16;
    const Element view = with_width(view_width, key_rows(view_keys()));
    return line(
        {has_drawers() ? small_print(file_state(), is_saved() ? ink::straw : ink::gold) : status_lines(), view});
}

Element EditorScreen::menu_drawer() {
    const auto closing = [this](std::vector<BarKey> keys) {
        for (BarKey& key : keys) {
            key.choose = [this, choose = std::move(key.choose)] {
                drawer_ = Drawer::None;
                choose();
            };
        }
        return key_rows(std::move(keys));
    };
    std::vector<BarKey> others{
        redo_key(),
        {tr("Dotted paths"), "H", "", [this] { editor_.shows_paths = !editor_.shows_paths; }, editor_.shows_paths}};
    if (std::optional<BarKey> par = par_key()) others.push_back(std::move(*par));
    return column({small_print(printable(path().filename().string()), ink::soft), closing(file_keys()),
                   closing(tool_keys()), key_rows(std::move(others))});
}

Element EditorScreen::unreadable_notice() const {
    const std::string advice = has_browser_words()
                                   ? tr("Press Level text, and mend it there.")
                                   : tr("Mend {file} in a text editor. It opens here as soon as you save it.",
                                        {{"file", printable(path().string())}});
    return padded(usual_gap, column({paragraph(tr("This file cannot be read yet"), TextStyle::Title, ink::cream),
                                     paragraph(advice, TextStyle::Body, ink::straw),
                                     error_list(tr("What is wrong"), editor_.shown().diagnostics, 10)}));
}

void EditorScreen::add_settings(std::vector<Pane>& panes, Rect place) {
    const Canvas& canvas = screens.display;
    cut_top(place, panes.emplace_back(canvas, settings_.tabs(), place).rect.h);
    const Element rows = settings_.rows(selection_keys());
    Pane pane(canvas, rows, place, settings_.scroller);
    if (std::exchange(settings_.wants_revealing, false) && settings_.is_typing()) {
        // The field comes last, so that it shows even if the keys under it do not fit.
        for (const std::string& name : {tr("Cancel"), std::string(settings_.typed_name())}) {
            const auto button = std::ranges::find(pane.layout.buttons, name, &Button::label);
            if (button != pane.layout.buttons.end()) settings_.scroller.reveal(button->rect);
            pane = Pane(canvas, rows, place, settings_.scroller);
        }
    }
    panes.push_back(std::move(pane));
}

Rect EditorScreen::dock_panels(std::vector<Pane>& panes, Rect rest) {
    const Canvas& canvas = screens.display;
    const bool is_wide = rest.w > 1200 * canvas.text_scale;
    Rect right = cut_right(rest, std::round(250 * canvas.text_scale));
    const Rect checks = cut_bottom(right, std::round(0.26F * right.h));
    add_settings(panes, right);
    panes.emplace_back(canvas, checks_panel(editor_, solution()), checks, checks_scroller_);
    panes.emplace_back(canvas, palette_panel(editor_, [] {}),
                       cut_left(rest, std::round((is_wide ? 264.F : 184.F) * canvas.text_scale)), palette_scroller_);
    return rest;
}

Rect EditorScreen::open_drawer(std::vector<Pane>& panes, Rect rest) {
    const Canvas& canvas = screens.display;
    const float wanted = 360 * canvas.text_scale;
    const Rect place = canvas.area.w > canvas.area.h
                           ? cut_right(rest, std::round(std::min(wanted, 0.7F * rest.w)))
                           : cut_bottom(rest, std::round(std::min(rest.h, std::max(wanted, 0.55F * rest.h))));
    const auto shut = [this] { drawer_ = Drawer::None; };
    if (drawer_ == Drawer::Menu) panes.emplace_back(canvas, menu_drawer(), place, menu_scroller_);
    if (drawer_ == Drawer::Palette) panes.emplace_back(canvas, palette_panel(editor_, shut), place, palette_scroller_);
    if (drawer_ == Drawer::Settings) add_settings(panes, place);
    if (drawer_ == Drawer::Checks)
        panes.emplace_back(canvas, checks_panel(editor_, solution()), place, checks_scroller_);
    return rest;
}

std::vector<Pane> EditorScreen::arrange() {
    const Canvas& canvas = screens.display;
    const bool parses = editor_.shown().parses(), is_new_shape = !is_arranged();
    arranged_for_ = {canvas.area, canvas.text_scale};
    editor_.by_touch = by_touch();
    settings_.wants_revealing |= is_new_shape;
    if (!has_drawers() || (!parses && drawer_ != Drawer::Menu)) drawer_ = Drawer::None;
    if (has_drawers() && parses && settings_.is_typing()) drawer_ = Drawer::Settings;

    std::vector<Pane> panes;
    Rect rest = canvas.area.grown(-tight_gap);
    cut_top(rest, panes.emplace_back(canvas, top_bar(), rest).rect.h);
    if (drawer_ != Drawer::None) {
        rest = open_drawer(panes, rest);
    } else if (parses) {
        Pane& bar = panes.emplace_back(canvas, bottom_bar(), rest);
        bar.move_by({0, cut_bottom(rest, bar.rect.h).y - bar.rect.y});
        if (!has_drawers()) rest = dock_panels(panes, rest);
    } else {
        panes.emplace_back(canvas, unreadable_notice(), rest, checks_scroller_, ink::night);
    }
    // A sheet would hide the middle of the view, which therefore moves up with it.
    if (is_new_shape && rest.h > least_target)
        editor_.refit(rest);
    else if (canvas.area.h >= canvas.area.w || is_new_shape)
        editor_.pan(editor_.viewport.centre() - rest.centre());
    editor_.viewport = rest;
    open_scrollers_.clear();
    for (const Pane& pane : panes) {
        if (pane.scroller != nullptr) open_scrollers_.push_back(pane.scroller);
    }
    return panes;
}

}  // namespace coop
