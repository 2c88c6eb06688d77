#include "editor/background.hpp"

#include <algorithm>
#include <new>

#include "language/translate.hpp"
#include "levels/level_file.hpp"
#include "solver/reasons.hpp"

namespace coop {

SolvedText solve_text(const std::string& text, const std::stop_token& stop) {
    constexpr std::size_t search_memory = std::size_t{192} << 20;
    SolvedText solved;
    try {
        const Loaded loaded = parse_level(text, "level.toml");
        if (!loaded.ok()) {
            const Diagnostic& error = first_error(loaded.diagnostics);
            solved.error = tr("Line {line}: {message}", {{"line", error.source.line}, {"message", error.message}});
        }
        if (!loaded.level) return solved;
        solved.has_goal = loaded.level->goal != Goal::None && loaded.level->goal != Goal::Endless;
        solved.solution = solve(*loaded.level, {.memory = search_memory, .stop = stop});
    } catch (const std::bad_alloc&) {
        solved.solution = {.reason = no_win::out_of_memory};  // A crash here would lose the author's work.
    }
    return solved;
}

}  // namespace coop
