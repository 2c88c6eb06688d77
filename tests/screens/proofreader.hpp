// Finds what is wrong with the text of a frame: anything small, cut, outside its panel, or over other text. And with
// what can be pressed: anything small, out of reach, or over another.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "render/canvas.hpp"

namespace coop {

/// Where a line's ink is, give or take a pixel.
inline Rect ink_of(const Canvas& canvas, const Text& text) {
    const float width = canvas.measure(text.text, text.size);
    const float back = text.align == Align::Left ? 0 : text.align == Align::Centre ? width / 2 : width;
    return Rect{text.at.x - back, text.at.y - text.size / 2, width, text.size}.grown(-1);
}

inline bool encloses(Rect outer, Rect inner) {
    return outer.x <= inner.x && outer.y <= inner.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

/// `trailing_off` holds the messages that are meant to end in an ellipsis. Any other line that does has been cut.
inline std::set<std::string> proofread(const Canvas& canvas, const std::set<std::string>& trailing_off = {},
                                       float least_text = 14) {
    const auto was_cut = [&](const std::string& line) {
        const auto is_its_end = [&](const std::string& message) {
            const std::string ending = message.substr(message.rfind('}') + 1);
            return message.ends_with(line) || (ending != "…" && line.ends_with(ending));
        };
        return line.ends_with("…") && std::ranges::none_of(trailing_off, is_its_end);
    };
    struct Seen {
        std::string text;
        Rect ink;
    };
    std::set<std::string> faults;
    std::vector<Seen> showing;
    std::vector<Rect> panels;
    Rect clip = canvas.area, sight = clip;
    bool anything_scrolls = false;
    for (const Command& command : canvas.commands) {
        if (const auto* limit = std::get_if<Clip>(&command)) {
            sight = clip = limit->rect;
            if (limit->scrolls) clip = {clip.x, -1e6F, clip.w, 2e6F};
            anything_scrolls |= limit->scrolls;
        }
        if (const auto* fill = std::get_if<Fill>(&command)) {
            // A panel hides the text under it, and a veil over the whole screen sets all of it aside.
            const bool is_panel = fill->colour.a >= 180, is_veil = fill->rect == canvas.area;
            // The filled part of a bar is no panel: a figure may lie across its end.
            const bool fills_bar = !panels.empty() && panels.back().corner() == fill->rect.corner() &&
                                   panels.back().h == fill->rect.h && panels.back().w > fill->rect.w;
            // A notice that has faded over the chicken hides nothing, but is still the panel of its own words.
            const bool is_notice = std::ranges::count(canvas.taken, fill->rect) > 0;
            if ((is_panel || is_notice) && !fills_bar) panels.push_back(fill->rect);
            if (is_veil) panels.clear();
            if (is_panel || is_veil)
                std::erase_if(showing, [&](const Seen& seen) { return fill->rect.overlaps(seen.ink); });
        }
        const auto* text = std::get_if<Text>(&command);
        if (text == nullptr) continue;
        const Rect ink = ink_of(canvas, *text);
        // Its panel is the last one that was drawn behind the place where it is anchored.
        const auto panel = std::find_if(panels.rbegin(), panels.rend(),
                                        [&](Rect rect) { return rect.h >= ink.h && rect.holds(text->at); });
        if (!sight.overlaps(ink) && encloses(clip, ink)) continue;
        if (text->size < least_text) faults.insert(fmt::format("'{}' is too small", text->text));
        if (was_cut(text->text)) faults.insert(fmt::format("'{}' is shortened", text->text));
        if (!encloses(clip, ink)) {
            faults.insert(fmt::format("'{}' is cut off", text->text));
        } else if (sight.holds(text->at) && panel != panels.rend() && !encloses(*panel, ink.clipped(sight))) {
            faults.insert(fmt::format("'{}' is outside its panel", text->text));
        }
        for (const Seen& seen : showing) {
            // The same words drawn again are a rim or a shadow.
            if (seen.text != text->text && seen.ink.overlaps(ink.clipped(sight)))
                faults.insert(fmt::format("'{}' overlaps '{}'", text->text, seen.text));
        }
        showing.push_back({text->text, ink.clipped(sight)});
    }
    const Rect reach = anything_scrolls ? Rect{0, -1e6F, canvas.area.w, 2e6F} : canvas.area;
    for (auto target = canvas.targets.begin(); target != canvas.targets.end(); ++target) {
        const Rect rect = target->rect.grown(-0.5F);
        if (std::min(rect.w, rect.h) < least_target - 1.5F)
            faults.insert(fmt::format("the target '{}' is too small", target->name));
        if (!encloses(reach, rect)) faults.insert(fmt::format("the target '{}' is cut off", target->name));
        for (const Target& other : std::span(canvas.targets.begin(), target)) {
            if (other.rect.overlaps(rect))
                faults.insert(fmt::format("the target '{}' overlaps '{}'", target->name, other.name));
        }
    }
    return faults;
}

}  // namespace coop
