#include "app/sharing/shown.hpp"

#include <fmt/format.h>
#include <utility>

#include "app/course_screen.hpp"
#include "app/library/my_levels.hpp"
#include "app/play/test_run.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/links.hpp"
#include "editor/screen/screen.hpp"
#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lab_line.hpp"
#include "levels/tiled/tiled.hpp"
#include "render/level_words.hpp"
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

Screen* subject_screen(const App& app) {
    for (std::size_t n = app.depth(); n-- > 0;) {
        Screen* const each = app.screen_at(n);
        if (each->is_see_through() || dynamic_cast<TestRunScreen*>(each) != nullptr) continue;
        const bool has_subject = dynamic_cast<PlayScreen*>(each) != nullptr || !level_path_of(each).empty() ||
                                 dynamic_cast<ReplayScreen*>(each) != nullptr;
        return has_subject ? each : nullptr;
    }
    return nullptr;
}

std::filesystem::path level_path_of(const Screen* subject) {
    if (const auto* editor = dynamic_cast<const EditorScreen*>(subject)) return editor->path();
    if (const auto* play = dynamic_cast<const PlayScreen*>(subject)) return play->path();
    if (const auto* lesson = dynamic_cast<const CourseScreen*>(subject)) return lesson->course().scene().path;
    return {};
}

std::optional<LinkedFile> shown_file(const App& app) {
    const Screen* const subject = subject_screen(app);
    const auto of_replay = [](const Replay& replay) {
        return LinkedFile{LinkKind::Replay, level_words(replay.level, replay.level.name), format_replay(replay)};
    };
    if (const auto* viewer = dynamic_cast<const ReplayScreen*>(subject)) return of_replay(viewer->replay());

    std::filesystem::path path = level_path_of(subject);
    const LinkKind kind = !path.empty() && !read_lab_line(path).empty() ? LinkKind::Scene : LinkKind::Level;
    const auto* play = dynamic_cast<const PlayScreen*>(subject);
    FileContent content;
    if (const auto* editor = dynamic_cast<const EditorScreen*>(subject)) {
        content.bytes = editor->work();
    } else if (!path.empty()) {
        content = read_ordinary_file(path);
    } else if (play != nullptr && play->in_pack()) {
        path = play->in_pack()->name();
        content = read_from_pack(play->in_pack()->pack, path.string());
    }
    if (path.empty() || !content.error.empty() || is_tiled_map(path)) return std::nullopt;
    return LinkedFile{kind, path.stem().string(), std::move(content.bytes)};
}

std::string file_name_of(const LinkedFile& file) {
    const std::string stem = file_stem_for(file.name);
    const bool is_run = file.kind == LinkKind::Replay;
    return (!stem.empty() ? stem : is_run ? "run" : "level") + (is_run ? ".replay" : ".toml");
}

void export_shown(App& app) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file) return app.tell(tr("Open a level, a replay or a scene of the lab first."));
    const Written copy = app.host.export_file(file_name_of(*file), file->bytes);
    if (!copy.error.empty()) return app.warn(shown_path(copy.path) + ": " + copy.error);
    app.tell(tr("Exported as {file}.", {{"file", copy.path.string()}}));
}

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
