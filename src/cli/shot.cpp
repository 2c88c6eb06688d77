#include "cli/commands.hpp"
#include "cli/console.hpp"

int coop::shot(const ShotOptions&) {
    print_error("coincoop", "shot is not built yet");
    return exit_failure;
}
