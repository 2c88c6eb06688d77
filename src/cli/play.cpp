#include "cli/commands.hpp"
#include "cli/console.hpp"

int coop::play(const PlayOptions&) {
    print_error("coincoop", "play is not built yet");
    return exit_failure;
}
