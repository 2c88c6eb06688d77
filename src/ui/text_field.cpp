#include "ui/text_field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/palette.hpp"
#include "text/breaks.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr float field_margin = 7;

bool is_control_byte(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }

}  // namespace

std::string with_breaks_shown(std::string_view text) {
    std::string shown;
    for (const char& byte : text)
        shown += byte == '\n' ? "↵" : is_control_byte(byte) ? " " : std::string_view(&byte, 1);
    return shown;
}

TextField::TextField(std::string text, bool takes_breaks)
    : text_(std::move(text)), caret_(text_.size()), takes_breaks_(takes_breaks) {}

bool TextField::handle(const Input& input, std::optional<std::string>& copied) {
    switch (input.type) {
        case Input::Typed:
        case Input::Pasted:
            composing_.clear();
            type(input.text);
            return true;
        case Input::Composing:
            composing_ = input.text;
            composing_caret_ = first_characters(composing_, input.code).size();
            return true;
        case Input::KeyDown: return !composing_.empty() || press_key(input, copied);
        case Input::FocusLost:
            composing_.clear();
            dragging_ = false;
            return false;
        default: return use_pointer(input);
    }
}

bool TextField::press_key(const Input& input, std::optional<std::string>& copied) {
    const std::size_t before = input.ctrl ? previous_word(text_, caret_) : previous_character(text_, caret_);
    const std::size_t after = input.ctrl ? next_word(text_, caret_) : next_character(text_, caret_);
    const bool has_selection = caret_ != anchor_, collapses = has_selection && !input.shift && !input.ctrl;
    switch (input.code) {
        case scan::left: move_caret(collapses ? low() : before, input.shift); return true;
        case scan::right: move_caret(collapses ? high() : after, input.shift); return true;
        case scan::home: move_caret(0, input.shift); return true;
        case scan::end: move_caret(text_.size(), input.shift); return true;
        case scan::backspace: erase_to(before); return true;
        case scan::del: erase_to(after); return true;
        case scan::enter:
        case scan::keypad_enter:
            if (!takes_breaks_ || !input.shift) return false;
            insert("\n");
            return true;
        default: break;
    }
    if (!input.ctrl || input.alt) return false;  // Ctrl+Alt is AltGr, which types letters.
    if (input.letter == 'a') {
        anchor_ = 0;
        caret_ = text_.size();
        return true;
    }
    if (input.letter != 'c' && input.letter != 'x') return false;
    if (has_selection) copied = selected();
    if (input.letter == 'x') erase_to(caret_);
    return true;
}

bool TextField::use_pointer(const Input& input) {
    if (input.type == Input::PointerUp) return std::exchange(dragging_, false);
    const bool pressed = input.type == Input::PointerDown && input.code == mouse::left && box_.holds(input.at);
    if (!pressed && !(input.type == Input::PointerMove && dragging_)) return false;
    if (!composing_.empty()) return true;
    move_caret(place_at(input.at.x), !pressed || input.shift);
    dragging_ = !pressed || input.clicks < 2;
    if (!dragging_) {
        anchor_ = input.clicks == 2 ? previous_word(text_, next_character(text_, caret_)) : 0;
        caret_ = input.clicks == 2 ? next_word(text_, anchor_) : text_.size();
    }
    return true;
}

void TextField::move_caret(std::size_t to, bool selecting) {
    caret_ = to;
    if (!selecting) anchor_ = caret_;
}

void TextField::erase_to(std::size_t to) {
    if (caret_ == anchor_) anchor_ = to;
    edited_ |= caret_ != anchor_;
    text_.erase(low(), high() - low());
    move_caret(low(), false);
    stops_.clear();
}

void TextField::type(std::string_view more) {
    while (!more.empty() && is_control_byte(more.back())) more.remove_suffix(1);
    if (more.empty()) return;
    std::string line(more);
    std::erase(line, '\r');
    std::ranges::replace_if(
        line, [&](char byte) { return is_control_byte(byte) && !(takes_breaks_ && byte == '\n'); }, ' ');
    insert(line);
}

void TextField::insert(std::string_view more) {
    erase_to(caret_);
    text_.insert(caret_, more);
    edited_ = true;
    move_caret(caret_ + more.size(), false);
}

/// Beyond either end of the box it is the next hidden character, so that a drag scrolls the text.
std::size_t TextField::place_at(float x) const {
    if (stops_.empty()) return caret_;
    if (x < box_.x) return previous_character(text_, stops_.front().at);
    if (x > box_.right()) return next_character(text_, stops_.back().at);
    return std::ranges::min(stops_, {}, [&](Stop stop) { return std::abs(stop.x - x); }).at;
}

/// Scrolls as little as keeps the caret in sight. Only what shows is measured, so a long text costs no more.
void TextField::lay_out(const Canvas& canvas, std::string_view line, std::size_t caret, float size) {
    const float room = box_.w - 2 * field_margin;
    const auto width = [&](std::size_t from, std::size_t to) {
        return canvas.measure(with_breaks_shown(line.substr(from, to - from)), size);
    };
    const auto earliest_for = [&](std::size_t last) {
        std::size_t first = last;
        while (first > 0 && width(previous_character(line, first), last) <= room)
            first = previous_character(line, first);
        return first;
    };
    first_shown_ = std::max(earliest_for(caret), std::min({first_shown_, caret, earliest_for(line.size())}));
    // An edit may have left it inside a character.
    first_shown_ = character_boundary(line, first_shown_);
    stops_ = {{first_shown_, box_.x + field_margin}};
    while (stops_.back().at < line.size()) {
        const std::size_t next = next_character(line, stops_.back().at);
        const float length = width(first_shown_, next);
        if (length > room) break;
        stops_.push_back({next, box_.x + field_margin + length});
    }
}

float TextField::x_of(std::size_t at) const {
    const auto stop = std::ranges::lower_bound(stops_, at, {}, &Stop::at);
    return stop != stops_.end() ? stop->x : stops_.back().x;
}

void TextField::draw(Canvas& canvas, Rect box, float size) {
    box_ = box;
    const bool composes = !composing_.empty();
    std::string line = text_;
    if (composes) line.replace(low(), high() - low(), composing_);
    const std::size_t caret = composes ? low() + composing_caret_ : caret_;
    lay_out(canvas, line, caret, size);

    const float height = size * 1.35F, top = box.centre().y - height / 2;
    const float left = x_of(low()), right = x_of(composes ? low() + composing_.size() : high());
    if (composes) canvas.fill({left, top + height, right - left, 1.5F}, ink::outline);
    if (!composes && right > left) canvas.fill({left, top, right - left, height}, ink::gold);
    canvas.text(with_breaks_shown(line.substr(first_shown_, stops_.back().at - first_shown_)),
                {stops_.front().x, box.centre().y}, size, ink::outline);
    caret_rect_ = {x_of(caret), top, 1.5F, height};
    canvas.fill(caret_rect_, ink::outline);
    if (composes) stops_.clear();  // They are not places in `text_`.
}

}  // namespace coop
