#include "bench/level_texts.hpp"

#include <fmt/format.h>

#include <array>

namespace coop::bench {
namespace {

constexpr const char* bounds_line = "bounds = { x = 0, y = 0, w = 25000, h = 25000 }\n";

/// `form` is filled in with each thing's type, x and y. The first is the chicken.
std::string entries(int things, std::string_view form) {
    constexpr std::array types{"ball", "coin", "wall"};
    std::string text;
    for (int n = 0; n < things; ++n) {
        const char* type = n == 0 ? "chicken" : types[static_cast<std::size_t>(n % 3)];
        text += fmt::format(fmt::runtime(form), type, n % 500 * 50, n / 500 * 50);
    }
    return text;
}

}  // namespace

std::string map_text(int things) {
    std::string text = "map = '''\n@";
    for (int n = 1; n < things; ++n) text += std::string(n % 500 == 0 ? "\n" : "") + "####oo*ooo"[n % 10];
    return text + "'''\n";
}

std::string list_text(int things) {
    return fmt::format("{}things = [\n{}]\n", bounds_line,
                       entries(things, "{{ type = '{}', x = {}, y = {}, w = 20, h = 20 }},\n"));
}

std::string tables_text(int things) {
    return bounds_line + entries(things, "[[things]]\ntype = '{}'\nx = {}\ny = {}\nw = 20\nh = 20\n");
}

}  // namespace coop::bench
