#include "app/sharing/shown.hpp"

#include <utility>

#include "app/course_screen.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/test_run.hpp"
#include "editor/screen/screen.hpp"
#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lab_line.hpp"
#include "levels/tiled/tiled.hpp"
#include "render/level_words.hpp"

namespace coop {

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

}  // namespace coop
