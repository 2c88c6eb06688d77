// Finds the editor's controls as a player does: by name, among those in sight, scrolling if need be.
#pragma once

#include <algorithm>
#include <optional>

#include "app/app.hpp"

namespace coop {

inline std::vector<Target> targets_in_sight(App& app) {
    Canvas canvas{.area = app.display.area, .measure = app.display.measure};
    app.draw(canvas);
    return canvas.targets;
}

/// Looks through the main panel, from its top.
inline std::optional<Rect> find_in_editor(App& app, std::string_view name) {
    constexpr int most_pages = 12;
    for (int page = 0; page < most_pages; ++page) {
        const std::vector<Target> targets = targets_in_sight(app);
        if (const auto found = std::ranges::find(targets, name, &Target::name); found != targets.end())
            return found->rect;
        app.handle({.type = Input::PointerMove});
        for (int n = 0; n < (page == 0 ? most_pages : 1); ++n)
            app.handle({Input::KeyDown, page == 0 ? scan::page_up : scan::page_down});
    }
    return std::nullopt;
}

/// Clicks near its right end, where a choice turns forwards. Returns whether there is such a control.
inline bool use_in_editor(App& app, std::string_view name) {
    const std::optional<Rect> rect = find_in_editor(app, name);
    if (!rect) return false;
    for (const Input::Type type : {Input::PointerDown, Input::PointerUp})
        app.handle({.type = type, .code = mouse::left, .at = {rect->right() - 9, rect->centre().y}});
    return true;
}

}  // namespace coop
