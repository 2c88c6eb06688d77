#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace coop {

/// A line of UTF-8 being typed, with the caret at its end. It starts all selected, so the first key replaces it.
class TextField {
public:
    explicit TextField(std::string text) : text_(std::move(text)) {}

    void type(std::string_view more);
    /// Erases the selection, or else the last character.
    void erase_last();
    void deselect() { all_selected_ = false; }

    const std::string& text() const { return text_; }
    bool is_all_selected() const { return all_selected_; }

private:
    std::string text_;
    bool all_selected_ = true;
};

}  // namespace coop
