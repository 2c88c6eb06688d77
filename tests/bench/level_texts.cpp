#include "bench/level_texts.hpp"

#include <fmt/format.h>

#include <array>

#include "collision/dice.hpp"
#include "collision/fixed.hpp"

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

std::string orchard_text(int things) {
    const auto side = static_cast<int>(square_root(4 * std::int64_t{things}));
    Dice dice(1);
    std::string text = "map = '''\n@";
    for (int n = 1; n < side * side; ++n) {
        const bool is_tree = n % side % 2 == 1 && n / side % 2 == 1 && dice.between(1, 4) > 1;
        text += std::string(n % side == 0 ? "\n" : "") + (is_tree ? '#' : dice.between(1, 13) == 1 ? 'o' : '.');
    }
    return text + "'''\n";
}

std::string hurdles_text(int things) {
    std::array<std::string, 4> rows{"..", "..", ".@", "##"};
    const std::array<std::string_view, 4> stretch{".........", "......o..", "....#...^", "#########"};
    for (int n = 0; n < things / 12; ++n) {
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row] += stretch[row];
    }
    return fmt::format("mode = 'platform'\nmap = '''\n{0}\n{0}\n{0}\n{1}\n{2}\n{3}'''\n", rows[0], rows[1], rows[2],
                       rows[3]);
}

std::string list_text(int things) {
    return fmt::format("{}things = [\n{}]\n", bounds_line,
                       entries(things, "{{ type = '{}', x = {}, y = {}, w = 20, h = 20 }},\n"));
}

std::string tables_text(int things) {
    return bounds_line + entries(things, "[[things]]\ntype = '{}'\nx = {}\ny = {}\nw = 20\nh = 20\n");
}

}  // namespace coop::bench
