// A Canvas as one array of numbers and one of strings, so that a frame crosses to the page's script in one piece.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "render/canvas.hpp"

namespace coop {

/// Each is followed by the numbers shown. Lengths are pixels, and a colour is 0xRRGGBBAA. page/painter.js reads them.
enum class DrawOp : std::uint8_t {
    Sprite,      ///< picture (a string), x y w h in it, x y w h on the canvas, alpha, degrees
    Fill,        ///< x y w h, colour, radius
    Line,        ///< x y, x y, colour, width
    Text,        ///< string, x, baseline, size, colour, Align
    Clip,        ///< x y w h
    BeginInset,  ///< id, w h: what follows is painted on a new picture
    EndInset,
    Inset,  ///< id, x y: the page keeps that picture until a frame does not show it
};

class DrawList {
public:
    void encode(const Canvas& canvas);
    /// The page has lost its insets, so the next frame sends them again.
    void forget_insets() { insets_.clear(); }

    std::vector<double> numbers;
    /// A text, or a picture as "STEM WIDTH HEIGHT QUARTER_TURNS FLIP DYE". Each ends with a zero byte.
    std::string strings;

private:
    using Picture = std::tuple<std::string_view, int, std::string_view, int, int, int, bool, std::uint32_t>;
    using InsetIds = std::map<std::tuple<std::shared_ptr<const Canvas>, int, int>, int>;

    void add_all(const Canvas& canvas, float density);
    void add(const Sprite& sprite, float density);
    void add(const Fill& fill, float density);
    void add(const Line& line, float density);
    void add(const Text& text, float density);
    void add(const Clip& clip, float density);
    void add(const Inset& inset, float density);
    int add_string(std::string text);

    template <class... Numbers>
    void write(DrawOp op, Numbers... operands) {
        numbers.insert(numbers.end(), {static_cast<double>(op), static_cast<double>(operands)...});
    }

    int string_count_ = 0, next_inset_ = 0;
    std::map<Picture, int> pictures_;  ///< This frame's, each with the number of its string.
    InsetIds insets_, last_insets_;
};

}  // namespace coop
