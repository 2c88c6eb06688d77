#include "fuzz/exercise.hpp"
#include "saves/key_script.hpp"

void coop::fuzz(std::string_view bytes) {
    const KeyScript script = parse_key_script(bytes, "keys");
    if (script.error) return require(!report({&*script.error, 1}, true).empty(), "a mistake is explained");

    const std::string shortest = format_key_script(script.runs);
    require(format_key_script(parse_key_script(shortest, "keys").runs) == shortest, "a script survives being written");

    static const Level level = parse_level("mode = 'fly'\nmap = '@.o^*F#E'", "level.toml").level.value();
    play_briefly(level, start(level), script.runs);
}
