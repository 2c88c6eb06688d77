#include "app/sharing/shown.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/sharing/links.hpp"
#include "editor/library/my_levels.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lab_line.hpp"
#include "levels/level_file.hpp"
#include "levels/tiled/tiled.hpp"
#include "render/level_words.hpp"
#include "text/encoding.hpp"

namespace coop {
namespace {

Subject subject_of(const App& app) { return app.subject().value_or(Subject{}); }

/// Opens the editor on what is `played`, and over it a test run that goes on from there. Work that was left on the
/// level stays where it is, since the typing did not begin from it and neither may take the other's place.
void go_on_as_test_run(App& app, const Subject& played, const LinkedFile& file) {
    const std::optional<std::filesystem::path> path = played.path.empty() ? hold_opened(app, file) : played.path;
    if (!path) return;
    app.top()->handle({Input::FocusLost});
    open_editor(app, *path, false);
    app.update(0);
    if (!subject_of(app).is_edited()) return;
    app.handle({Input::KeyDown, scan::f(5)});
    app.handle({Input::KeyUp, scan::f(5)});
    const Subject test_run = subject_of(app);
    if (test_run.run == nullptr) return;
    if (played.run != nullptr) test_run.carry_on_from(*played.run);
    app.top()->handle({Input::FocusLost});
}

}  // namespace

std::optional<LinkedFile> shown_file(const App& app) {
    const Subject subject = subject_of(app);
    if (const Replay* replay = subject.replay)
        return LinkedFile{LinkKind::Replay, level_words(replay->level, replay->level.name), format_replay(*replay)};
    const std::filesystem::path& name = subject.path.empty() ? subject.in_pack : subject.path;
    if (name.empty() || is_tiled_map(name)) return std::nullopt;
    FileContent content = subject.text ? subject.text() : read_ordinary_file(subject.path);
    if (!content.error.empty()) return std::nullopt;
    const bool is_scene = !subject.path.empty() && !read_lab_line(subject.path).empty();
    return LinkedFile{is_scene ? LinkKind::Scene : LinkKind::Level, name.stem().string(), std::move(content.bytes)};
}

std::string file_name_of(const LinkedFile& file) {
    const std::string stem = file_stem_for(file.name);
    const bool is_run = file.kind == LinkKind::Replay;
    return (!stem.empty() ? stem : is_run ? "run" : "level") + (is_run ? ".replay" : ".toml");
}

void export_shown(App& app) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file) return app.tell(tr("Open a level, a replay or a scene of the lab first."));
    report_export(app, app.host.export_file(file_name_of(*file), file->bytes));
}

void report_export(App& app, const Written& copy) {
    if (!copy.error.empty()) return app.warn(shown_path(copy.path) + ": " + copy.error);
    app.tell(tr("Exported as {file}.", {{"file", copy.path.string()}}));
}

std::optional<LevelText> level_text(const App& app) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file || file->kind == LinkKind::Replay) return std::nullopt;
    const std::vector<Diagnostic>* known = subject_of(app).diagnostics;
    const std::string name = file_name_of(*file);
    return LevelText{name, decode(file->bytes).text,
                     known != nullptr ? *known : parse_level(file->bytes, name).diagnostics};
}

std::string edition_shown(const App& app) {
    const std::optional<Subject> subject = app.subject();
    if (!subject) return {};
    std::error_code absent;
    const auto changed =
        subject->is_edited() ? std::filesystem::file_time_type{} : last_write_time(subject->path, absent);
    return fmt::format("{} {} {} {} {}", fmt::ptr(subject->screen), subject->path.string(), subject->in_pack.string(),
                       subject->version, static_cast<std::int64_t>(changed.time_since_epoch().count()));
}

void type_level_text(App& app, const std::string& text) {
    const std::optional<LinkedFile> file = shown_file(app);
    if (!file || file->kind == LinkKind::Replay) return;
    // The run begins on the text as it was, so that a first keystroke that makes an error leaves something to show.
    if (const Subject shown = subject_of(app); !shown.is_edited()) go_on_as_test_run(app, shown, *file);
    if (const Subject edited = subject_of(app); edited.is_edited())
        edited.take_text(encode(text, decode(file->bytes).form).value_or(text));
}

void save_level_text(App& app) {
    if (const Subject subject = subject_of(app); subject.is_edited()) subject.save();
}

}  // namespace coop
