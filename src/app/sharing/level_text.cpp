#include "app/sharing/level_text.hpp"

#include <fmt/format.h>

#include "app/open_editor.hpp"
#include "app/sharing/links.hpp"
#include "app/sharing/shown.hpp"
#include "app/test_run.hpp"
#include "editor/screen/screen.hpp"
#include "text/encoding.hpp"

namespace coop {
namespace {

EditorScreen* editor_showing(const App& app) { return dynamic_cast<EditorScreen*>(subject_screen(app)); }

TestRunScreen* test_run_showing(const App& app) {
    std::size_t n = app.depth() - 1;
    while (n > 0 && app.screen_at(n)->is_see_through()) --n;
    return dynamic_cast<TestRunScreen*>(app.screen_at(n));
}

/// Returns whether the editor is on top. Work that was left on the level stays where it is, since the typing
/// did not begin from it and neither may take the other's place.
bool open_editor_on(App& app, const LinkedFile& file) {
    std::optional<std::filesystem::path> path = level_path_of(subject_screen(app));
    if (path->empty()) path = hold_opened(app, file);
    if (!path) return false;
    app.top()->handle({Input::FocusLost});
    open_editor(app, *path, false);
    app.update(0);
    return app.top_is<EditorScreen>();
}

/// Plays what the editor holds from where `before` had got to.
void go_on_as_test_run(App& app, const Timeline* before) {
    app.handle({Input::KeyDown, scan::f(5)});
    app.handle({Input::KeyUp, scan::f(5)});
    TestRunScreen* const run = test_run_showing(app);
    if (run == nullptr) return;
    if (before != nullptr) run->carry_on_from(*before);
    run->handle({Input::FocusLost});
}

}  // namespace

std::optional<LevelText> level_text(const App& app) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file || file->kind == LinkKind::Replay) return std::nullopt;
    const EditorScreen* const editor = editor_showing(app);
    const std::string name = file_name_of(*file);
    return LevelText{name, decode(file->bytes).text,
                     editor != nullptr && !editor->wants_text() ? editor->editor().shown().diagnostics
                                                                : parse_level(file->bytes, name).diagnostics};
}

std::string edition_shown(const App& app) {
    const Screen* const subject = subject_screen(app);
    if (subject == nullptr) return {};
    const std::string path = level_path_of(subject);
    if (const auto* editor = dynamic_cast<const EditorScreen*>(subject)) {
        return fmt::format("{} {} {} {}", fmt::ptr(subject), path, editor->version(),
                           editor->editor().document.is_behind());
    }
    const auto* play = dynamic_cast<const PlayScreen*>(subject);
    std::error_code absent;
    return fmt::format(
        "{} {} {} {}", fmt::ptr(subject), path, play != nullptr && play->in_pack() ? play->in_pack()->name() : "",
        static_cast<std::int64_t>(std::filesystem::last_write_time(path, absent).time_since_epoch().count()));
}

void type_level_text(App& app, const std::string& text) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file || file->kind == LinkKind::Replay) return;
    const bool was_playing = editor_showing(app) == nullptr;
    const auto* const play = dynamic_cast<const PlayScreen*>(subject_screen(app));
    if (was_playing && !open_editor_on(app, *file)) return;
    // The run begins on the text as it was, so that a first keystroke that makes an error leaves something to show.
    if (was_playing) go_on_as_test_run(app, play != nullptr ? &play->timeline() : nullptr);

    EditorScreen* const editor = editor_showing(app);
    editor->take_text(encode(text, decode(file->bytes).form).value_or(text));
    if (TestRunScreen* const run = test_run_showing(app))
        run->take_version(parse_level(editor->editor().document.bytes(), editor->path().string()));
}

void save_level_text(App& app) {
    if (EditorScreen* const editor = editor_showing(app)) editor->save();
}

}  // namespace coop
