#include "ui/text_field.hpp"

namespace coop {

void TextField::type(std::string_view more) {
    if (std::exchange(all_selected_, false)) text_.clear();
    text_ += more;
}

void TextField::erase_last() {
    if (std::exchange(all_selected_, false)) text_.clear();
    const auto is_continuation_byte = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; };
    while (!text_.empty() && is_continuation_byte(text_.back())) text_.pop_back();
    if (!text_.empty()) text_.pop_back();
}

}  // namespace coop
