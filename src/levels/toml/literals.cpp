#include "levels/toml/literals.hpp"

#include <fmt/format.h>

#include <cmath>

namespace coop {

// Eight places hold any number of 1/256 px exactly, and drop floating-point error. Adding 0 turns -0 into 0.
std::string number_literal(double number) { return fmt::format("{}", std::round(number * 1e8) / 1e8 + 0.0); }

std::string text_literal(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') result += '\\';
        const bool is_control = static_cast<unsigned char>(c) < ' ' || c == '\x7F';
        result += c == '\n' ? "\\n" : is_control ? fmt::format("\\u{:04X}", int{c}) : std::string(1, c);
    }
    return result + '"';
}

}  // namespace coop
