#include "fuzz/exercise.hpp"

void coop::fuzz(std::string_view bytes) { exercise(parse_level(bytes, "level.toml")); }
