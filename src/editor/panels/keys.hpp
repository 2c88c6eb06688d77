// The editor's small buttons, which are called keys, and its small print.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/layout.hpp"

namespace coop {

/// The space between keys, between rows and between panels.
constexpr float tight_gap = 4;

struct BarKey {
    std::string name;
    std::string shortcut;  ///< Shown under the name, unless the editor is used by touch.
    std::string help;
    std::function<void()> choose;
    bool on = false, enabled = true;
    std::string face;  ///< Shown in place of the name.
    std::string note;  ///< Shown in place of the shortcut, by touch too.
};

/// Keys side by side, each as wide as its words need, in as many rows as that takes. Every row is filled.
Element key_rows(std::vector<BarKey> keys);
/// The width in which they would make one row.
float width_of(const Canvas& canvas, const std::vector<BarKey>& keys);

inline Element small_print(std::string text, Colour colour = ink::outline) {
    return paragraph(std::move(text), TextStyle::SmallPrint, colour, Align::Left);
}

}  // namespace coop
