#include "editor/starter_level.hpp"

#include <fmt/format.h>

#include <string_view>

#include "language/translate.hpp"
#include "levels/toml/literals.hpp"

namespace coop {

std::string starter_level() {
    constexpr std::string_view text = R"(# Draw this level in the editor, or type here: each keeps what the other wrote.
name = {name}
hint = {hint}
mode = "platform"  # "walk" is seen from above, and in "fly" the chicken steers and thrusts.

# One character is one tile:  @ chicken   # wall   o coin   E coop   ^ spikes   S spring   . nothing
map = '''
........................
........................
........................
........................
........................
........................
........................
........................
........................
........................
........................
..........ooo...........
........................
..@..................E..
########################
########################
'''

# Things that are free of the map go anywhere, at any size: {{ type = "coin", x = 100, y = 70, value = 5 }}
things = [
]
)";
    // Translators: the name and the hint that a new level starts with.
    return fmt::format(text, fmt::arg("name", text_literal(tr("My Level"))),
                       fmt::arg("hint", text_literal(tr("Collect every coin, then head for the coop."))));
}

}  // namespace coop
