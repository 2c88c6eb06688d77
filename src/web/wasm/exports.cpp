// All that the page's script can call. Keep page/core.d.ts in step with it.
#include <emscripten/bind.h>

#include "language/translate.hpp"
#include "language/translations.hpp"
#include "sound/effects.hpp"
#include "web/script_run.hpp"
#include "web/solver_message.hpp"
#include "web/wasm/game.hpp"

namespace coop {
namespace {

emscripten::val effect_samples(int cue, int step) {
    const Samples samples = synthesise({static_cast<Cue>(cue), step});
    return emscripten::val::global("Int16Array").new_(emscripten::typed_memory_view(samples.size(), samples.data()));
}

/// The worker's side of `WorkerBackground`.
emscripten::val solve_in_worker(const std::string& text, const std::string& proof, const std::string& language,
                                const std::string& json) {
    use_translations(parse_translations(json, language).value_or(Translations{}));
    const std::string answer = to_message(solve_text({text, proof}, {}));
    return emscripten::val::global("Uint8Array")
        .new_(emscripten::typed_memory_view(answer.size(), reinterpret_cast<const std::uint8_t*>(answer.data())));
}

}  // namespace

EMSCRIPTEN_BINDINGS(coincoop) {
    use_browser_words(true);  // Before there is a game, which may have something to say as it reads its files.

    emscripten::class_<BrowserGame>("Game")
        .constructor<emscripten::val>()
        .function("paintWith", &BrowserGame::paint_with)
        .function("frame", &BrowserGame::frame)
        .function("music", &BrowserGame::music)
        .function("inventory", &BrowserGame::shown)
        .function("wantsTab", &BrowserGame::wants_tab)
        .function("language", &BrowserGame::language)
        .function("useLanguage", &BrowserGame::use_language)
        .function("solved", &BrowserGame::solved)
        .function("noteFullScreen", &BrowserGame::note_full_screen)
        .function("sharing", &BrowserGame::sharing)
        .function("reread", &BrowserGame::reread)
        .function("mayClose", &BrowserGame::may_close)
        .function("warn", &BrowserGame::warn);

    emscripten::constant("sampleRate", sample_rate);
    emscripten::function("canvasScale", &canvas_scale);
    emscripten::function("effect", &effect_samples);
    emscripten::function("solve", &solve_in_worker);

    emscripten::value_object<ScriptRun>("ScriptRun")
        .field("error", &ScriptRun::error)
        .field("status", &ScriptRun::status)
        .field("hash", &ScriptRun::hash)
        .field("tick", &ScriptRun::tick)
        .field("seconds", &ScriptRun::seconds);
    emscripten::function("runScript", &run_script);
}

}  // namespace coop
