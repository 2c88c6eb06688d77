// Points and axis-aligned boxes. x grows to the right and y grows down.
#pragma once

#include <array>
#include <optional>

#include "collision/fixed.hpp"

namespace coop {

enum class Axis : std::uint8_t { X, Y };
constexpr std::array<Axis, 2> axes{Axis::X, Axis::Y};
constexpr Axis other(Axis axis) { return axis == Axis::X ? Axis::Y : Axis::X; }

struct Vec {
    Fixed x = 0, y = 0;

    constexpr Fixed& operator[](Axis axis) { return axis == Axis::X ? x : y; }
    constexpr Fixed operator[](Axis axis) const { return axis == Axis::X ? x : y; }
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr auto operator<=>(Vec, Vec) = default;
};

constexpr Vec along(Axis axis, Fixed distance) { return axis == Axis::X ? Vec{distance, 0} : Vec{0, distance}; }
constexpr Vec scaled(Vec v, Ratio factor) { return {scaled(v.x, factor), scaled(v.y, factor)}; }
constexpr std::int64_t length_squared(Vec v) { return std::int64_t{v.x} * v.x + std::int64_t{v.y} * v.y; }
inline Fixed length(Vec v) { return static_cast<Fixed>(square_root(length_squared(v))); }

/// A vector of that length, the same way as `v`. Zero stays zero.
inline Vec with_length(Vec v, Fixed wanted) {
    const Fixed size = length(v);
    return size == 0 ? v : Vec{mul_div(v.x, wanted, size), mul_div(v.y, wanted, size)};
}

/// `v`, shortened to `most` if it is longer.
inline Vec at_most(Vec v, Fixed most) {
    return length_squared(v) <= std::int64_t{most} * most || length(v) <= most ? v : with_length(v, most);
}

struct Box {
    Fixed x = 0, y = 0, w = 0, h = 0;

    constexpr Fixed left() const { return x; }
    constexpr Fixed right() const { return x + w; }
    constexpr Fixed top() const { return y; }
    constexpr Fixed bottom() const { return y + h; }
    constexpr Vec corner() const { return {x, y}; }
    constexpr Vec size() const { return {w, h}; }
    constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
    constexpr Fixed low(Axis axis) const { return corner()[axis]; }
    constexpr Fixed high(Axis axis) const { return corner()[axis] + size()[axis]; }

    friend constexpr Box operator+(Box box, Vec by) { return {box.x + by.x, box.y + by.y, box.w, box.h}; }
    friend constexpr auto operator<=>(Box, Box) = default;
};

/// Boxes that only share an edge do not overlap, so a chicken can stand on a floor and slide along it.
constexpr bool overlaps(Box a, Box b) {
    return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom();
}

constexpr bool contains(Box outer, Box inner) {
    return outer.left() <= inner.left() && inner.right() <= outer.right() && outer.top() <= inner.top() &&
           inner.bottom() <= outer.bottom();
}

/// Rounding edges rather than sizes is what keeps flush boxes flush.
constexpr Box from_edges(Fixed left, Fixed top, Fixed right, Fixed bottom) {
    return {left, top, right - left, bottom - top};
}

/// The smallest box that holds both.
constexpr Box hull(Box a, Box b) {
    return from_edges(std::min(a.left(), b.left()), std::min(a.top(), b.top()), std::max(a.right(), b.right()),
                      std::max(a.bottom(), b.bottom()));
}

/// Grows a hull to hold `box` too. The hull of no boxes is nothing.
constexpr void take_in(std::optional<Box>& all, Box box) { all = all ? hull(*all, box) : box; }

/// What both cover. Its size is positive only if they overlap.
constexpr Box intersection(Box a, Box b) {
    return from_edges(std::max(a.left(), b.left()), std::max(a.top(), b.top()), std::min(a.right(), b.right()),
                      std::min(a.bottom(), b.bottom()));
}

constexpr Box grown(Box box, Fixed margin) {
    return {box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

constexpr Box placed(Box box, Vec corner) { return {corner.x, corner.y, box.w, box.h}; }

constexpr Box centred_on(Box box, Box target) {
    return placed(box, {target.x + (target.w - box.w) / 2, target.y + (target.h - box.h) / 2});
}

/// `box`, moved the least that puts it inside `area`. One too large for it goes to the top or left.
constexpr Box kept_within(Box box, Box area) {
    return placed(box, {std::max(area.left(), std::min(box.x, area.right() - box.w)),
                        std::max(area.top(), std::min(box.y, area.bottom() - box.h))});
}

/// One place, as a box of one unit.
constexpr Box unit_box(Vec at) { return {at.x, at.y, 1, 1}; }

/// The place in `box` that is nearest to `at`.
constexpr Vec nearest_in(Box box, Vec at) { return kept_within(unit_box(at), box).corner(); }

/// Whether `box` has some of its underside on the top of `ground`.
constexpr bool rests_on(Box box, Box ground) {
    return box.bottom() == ground.top() && overlaps(box + Vec{0, 1}, ground);
}

}  // namespace coop
