#include "render/notice.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/paragraphs.hpp"

namespace coop {
namespace {

constexpr float notice_gap = 6;

/// `text` wrapped to `width`. If that makes more than `most` lines, the last ends in an ellipsis.
std::vector<std::string> lines_up_to(std::size_t most, const Canvas& canvas, std::string_view text, float size,
                                     float width) {
    std::vector<std::string> lines = canvas.wrap(text, size, width);
    if (lines.size() <= most) return lines;
    lines.resize(most);
    lines.back() = canvas.shortened(lines.back() + " …", size, width);
    return lines;
}

float widest_of(const Canvas& canvas, std::span<const std::string> lines, float size) {
    float widest = 0;
    for (const std::string& line : lines) widest = std::max(widest, canvas.measure(line, size));
    return widest;
}

float height_of_lines(std::span<const std::string> lines, float size) {
    return static_cast<float>(lines.size()) * size * line_spacing;
}

/// Centres them under `top`, and returns where they end.
Point draw_lines(Canvas& canvas, std::span<const std::string> lines, Point top, float size, Colour colour) {
    for (const std::string& line : lines) {
        canvas.text(line, top + Point{0, size * line_spacing / 2}, size, colour, Align::Centre);
        top.y += size * line_spacing;
    }
    return top;
}

Rect moved_into(Rect space, Rect rect) {
    return {std::max(space.x, std::min(rect.x, space.right() - rect.w)),
            std::max(space.y, std::min(rect.y, space.bottom() - rect.h)), rect.w, rect.h};
}

bool overlaps_any(Rect rect, std::span<const Rect> others) {
    return std::ranges::any_of(others, [&](Rect other) { return other.overlaps(rect); });
}

/// A notice wrapped to a width, in the place that it would like.
struct WrappedNotice {
    WrappedNotice(const Canvas& canvas, const Notice& notice, float most_width)
        : size(canvas.size_of(notice.style)), heading_size(size * 1.2F) {
        const Rect space = canvas.area.grown(-notice_margin(canvas));
        const float sides = canvas.is_small() ? 24 : 40, width = std::min(most_width, space.w) - sides;
        heading = lines_up_to(3, canvas, notice.heading, heading_size, width);
        // The limit is on the lines that it has on a desktop. In less space it may take more.
        const bool is_too_long = canvas.wrap(notice.text, size, 53 * size).size() > most_hint_lines;
        lines = is_too_long ? lines_up_to(most_hint_lines, canvas, notice.text, size, width)
                            : canvas.wrap(notice.text, size, width);
        const float w = sides + std::max(widest_of(canvas, heading, heading_size), widest_of(canvas, lines, size));
        const float h = 2 * padding + height_of_lines(heading, heading_size) + height_of_lines(lines, size);
        wanted = {space.x + (space.w - w) * notice.anchor.x, space.y + (space.h - h) * notice.anchor.y, w, h};
    }

    void draw(Canvas& canvas, const Notice& notice, Rect place, float opacity) const {
        canvas.taken.push_back(place);
        canvas.fill(place, notice.background.faded(opacity), 16);
        const Point top{place.centre().x, place.y + padding};
        draw_lines(canvas, lines, draw_lines(canvas, heading, top, heading_size, ink::gold.faded(opacity)), size,
                   notice.colour.faded(opacity));
    }

    static constexpr float padding = 7;
    float size, heading_size;
    std::vector<std::string> heading, lines;
    Rect wanted;
};

float widest_notice(const Canvas& canvas) { return std::min(canvas.area.w, 940 * canvas.text_scale); }

}  // namespace

std::optional<Rect> find_room(const Canvas& canvas, Rect wanted, std::span<const Rect> keep_clear) {
    constexpr float step = 8;
    const Rect space = canvas.area.grown(-notice_margin(canvas));
    if (wanted.w > space.w + 1 || wanted.h > space.h + 1) return std::nullopt;
    wanted = moved_into(space, wanted);
    std::optional<Rect> best;
    // A step aside counts double, so that notices stack.
    const auto distance = [&](Rect rect) { return 2 * std::abs(rect.x - wanted.x) + std::abs(rect.y - wanted.y); };
    const auto consider = [&](float y) {
        for (const float x : {wanted.x, space.x, space.right()}) {
            const Rect rect = moved_into(space, {x, y, wanted.w, wanted.h});
            if (best && distance(rect) >= distance(*best)) continue;
            if (!overlaps_any(rect.grown(notice_gap - 1), canvas.taken) && !overlaps_any(rect, keep_clear)) best = rect;
        }
    };
    consider(wanted.y);
    for (const Rect other : canvas.taken) {
        consider(other.bottom() + notice_gap);
        consider(other.y - notice_gap - wanted.h);
    }
    for (int n = 0; n <= static_cast<int>(space.h / step); ++n) consider(space.y + step * static_cast<float>(n));
    return best;
}

std::optional<Rect> draw_clear_of(Canvas& canvas, const Notice& notice, std::span<const Rect> keep_clear) {
    const float narrowest = 13 * canvas.size_of(notice.style);
    for (const float share : {1.F, 0.7F, 0.5F, 0.35F}) {
        const WrappedNotice wrapped(canvas, notice, std::max(narrowest, widest_notice(canvas) * share));
        const std::optional<Rect> place = find_room(canvas, wrapped.wanted, keep_clear);
        if (!place) continue;
        wrapped.draw(canvas, notice, *place, 1);
        return place;
    }
    return std::nullopt;
}

void draw_notice(Canvas& canvas, const Notice& notice, std::span<const Rect> chickens) {
    std::vector<Rect> margins;
    for (const Rect chicken : chickens) margins.push_back(chicken.grown(chicken.w));
    const WrappedNotice wrapped(canvas, notice, widest_notice(canvas));
    if (const std::optional<Rect> clear = find_room(canvas, wrapped.wanted, margins)) {
        wrapped.draw(canvas, notice, *clear, 1);
    } else if (const std::optional<Rect> place = find_room(canvas, wrapped.wanted)) {
        wrapped.draw(canvas, notice, *place, opacity_over(*place, chickens));
    }
}

float opacity_over(Rect panel, std::span<const Rect> chickens) {
    constexpr float faintest = 0.25F, fading_distance = 20;
    float gap = fading_distance;
    for (const Rect chicken : chickens) {
        gap = std::min(gap, std::max({panel.x - chicken.right(), chicken.x - panel.right(), panel.y - chicken.bottom(),
                                      chicken.y - panel.bottom(), 0.F}));
    }
    return std::lerp(faintest, 1.F, gap / fading_distance);
}

void draw_speech(Canvas& canvas, std::string_view text, Rect speaker, std::span<const Rect> chickens) {
    constexpr float padding = 12, tail = 12;
    const Rect space = canvas.area.grown(-notice_margin(canvas));
    const float size = canvas.size_of(canvas.is_small() ? TextStyle::Note : TextStyle::Body);
    const auto fitting = static_cast<std::size_t>(std::max(1.F, canvas.area.h / (size * line_spacing)));
    const auto lines_within = [&](float width) {
        return lines_up_to(std::min(most_sign_lines, fitting), canvas, text, size,
                           std::min(width, space.w - 2 * padding));
    };
    std::vector<std::string> lines = lines_within(20 * size);
    if (lines.size() > std::min<std::size_t>(5, fitting / 4)) lines = lines_within(45 * size);
    if (lines.size() > fitting / 2) lines = lines_within(space.w);
    if (lines.empty()) return;

    const float w = std::max(2 * tail, widest_of(canvas, lines, size)) + 2 * padding;
    const float h = std::min(height_of_lines(lines, size) + padding, canvas.area.h - 4);
    const float x = moved_into(space, around(speaker.centre(), w, h)).x;
    const Rect over{x, speaker.y - tail - h, w, h}, under{x, speaker.bottom() + tail, w, h};
    const auto is_free = [&](Rect rect) {
        return moved_into(space, rect) == rect && !overlaps_any(rect, canvas.taken);
    };
    const Rect bubble = is_free(over)    ? over
                        : is_free(under) ? under
                                         : find_room(canvas, over).value_or(moved_into(canvas.area.grown(-2), under));
    canvas.taken.push_back(bubble);

    const float opacity = opacity_over(bubble, chickens);
    canvas.fill(bubble.grown(2), ink::outline.faded(opacity * opacity), 12);
    canvas.fill(bubble, ink::cream.faded(opacity), 10);
    const bool above = bubble.centre().y < speaker.centre().y;
    const float tail_x = std::max(bubble.x + 18, std::min(speaker.centre().x, bubble.right() - 18));
    canvas.sprite({.art = {"speech-tail"},
                   .to = {tail_x - 8, above ? bubble.bottom() - 1 : bubble.y - tail + 1, 16, tail},
                   .tint = ink::white.faded(opacity),
                   .quarter_turns = above ? 0 : 2});
    draw_lines(canvas, lines, bubble.centre() - Point{0, height_of_lines(lines, size) / 2}, size, ink::outline);
}

}  // namespace coop
