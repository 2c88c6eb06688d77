#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "language/translate.hpp"
#include "ui/menu.hpp"

namespace coop {

/// Which part of a long list is showing.
struct Pager {
    std::size_t per_page, page = 0;

    std::size_t pages(std::size_t count) const { return std::max<std::size_t>(1, (count + per_page - 1) / per_page); }
    std::size_t first(std::size_t count) const { return std::min(page, pages(count) - 1) * per_page; }
    std::size_t end(std::size_t count) const { return std::min(count, first(count) + per_page); }
    /// A page past the end is taken for the last.
    void turn_to(std::size_t wanted, std::size_t count) { page = std::min(wanted, pages(count) - 1); }
    void show(std::size_t item) { page = item / per_page; }

    /// Adds the button that turns the page, if there is more than one. It calls `turned` afterwards.
    void add_button(
        std::vector<Button>& buttons, std::size_t count, Rect rect, std::function<void()> turned = [] {}) {
        if (pages(count) == 1) return;
        const std::size_t now = first(count) / per_page;
        buttons.push_back({tr("Page {page} of {pages}", {{"page", now + 1}, {"pages", pages(count)}}), rect,
                           [this, next = (now + 1) % pages(count), turned = std::move(turned)] {
                               page = next;
                               turned();
                           }});
    }
};

}  // namespace coop
