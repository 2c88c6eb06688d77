#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/state_line.hpp"
#include "lab/mistakes/rules.hpp"

namespace coop {

int simulate(const SimulateOptions& options) {
    const KeysOption script = read_keys_option(options.keys);
    if (script.status != exit_success) return script.status;
    const Loaded loaded = load_and_report(options.level);
    if (!loaded.ok()) return exit_failure;
    const Level& level = *loaded.level;

    State state = start(level);
    Rules rules(options.mistake);
    Scratch scratch;
    scratch.broadphase = options.naive ? Broadphase::AllPairs : Broadphase::Grid;
    const auto print_state = [&] { return print(state_line(level, state, scratch.checks, options.things)); };

    catch_interrupts();
    bool printed = false;
    for (const KeyRun run : script.runs) {
        for (std::int32_t n = 0; n < run.ticks && state.status == Status::Playing && !interrupted(); ++n) {
            rules.step(level, state, run.keys, scratch);
            printed = options.every > 0 && state.tick % options.every == 0;
            if (printed && !print_state()) return finish_printing();
        }
    }
    if (interrupted())
        print_diagnostics(std::array{Diagnostic{Severity::Note, {}, "interrupted before the script's end"}});
    if (!printed) print_state();
    return finish_printing();
}

}  // namespace coop
