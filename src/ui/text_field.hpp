#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/input.hpp"

namespace coop {

/// `text` on one line, with an arrow for each line break.
std::string with_breaks_shown(std::string_view text);

/// A line of UTF-8 being typed. It starts all selected, so the first key replaces it.
///
/// Its screen passes it every input first, and answers `wants_text` with true and `text_caret` with `caret()`.
class TextField {
public:
    /// With `takes_breaks`, Shift+Enter types a line break, and pasted ones are kept.
    explicit TextField(std::string text, bool takes_breaks = false);

    /// Returns whether the input was for the field. Enter, Tab and Esc are not, unless an input method is at work.
    /// What is cut or copied goes to `copied`.
    bool handle(const Input& input, std::optional<std::string>& copied);
    /// Draws the text, the selection and the caret on a light `box`, and remembers where, for the pointer.
    void draw(Canvas& canvas, Rect box, float size);

    /// Replaces the selection. Control characters that it does not take become spaces, or are dropped at the end.
    void type(std::string_view more);

    const std::string& text() const { return text_; }
    std::string selected() const { return text_.substr(low(), high() - low()); }
    /// Whether anything has been typed or erased, even if the text came out the same.
    bool is_edited() const { return edited_; }
    bool takes_breaks() const { return takes_breaks_; }
    /// Where the caret was last drawn.
    Rect caret() const { return caret_rect_; }

private:
    struct Stop {
        std::size_t at;
        float x;
    };

    bool press_key(const Input& input, std::optional<std::string>& copied);
    bool use_pointer(const Input& input);
    void move_caret(std::size_t to, bool selecting);
    void insert(std::string_view more);
    void erase_to(std::size_t to);
    std::size_t place_at(float x) const;
    void lay_out(const Canvas& canvas, std::string_view line, std::size_t caret, float size);
    float x_of(std::size_t at) const;
    std::size_t low() const { return caret_ < anchor_ ? caret_ : anchor_; }
    std::size_t high() const { return caret_ < anchor_ ? anchor_ : caret_; }

    std::string text_;
    std::size_t caret_, anchor_ = 0;  ///< The selection lies between them.
    std::string composing_;           ///< What an input method has not finished. It is not yet in `text_`.
    std::size_t composing_caret_ = 0;
    bool takes_breaks_;
    bool dragging_ = false, edited_ = false;

    // As last drawn.
    Rect box_, caret_rect_;
    std::size_t first_shown_ = 0;
    std::vector<Stop> stops_;
};

}  // namespace coop
