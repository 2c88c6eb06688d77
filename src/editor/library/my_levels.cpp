#include "editor/library/my_levels.hpp"

#include "editor/library/level_files.hpp"
#include "editor/packs/pack_maker.hpp"
#include "editor/recovery.hpp"
#include "editor/screen/screen.hpp"
#include "editor/storage.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lab_line.hpp"
#include "levels/tiled/tiled.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "text/unicode.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

void open_left_work(Workshop& app, const LeftWork& work) {
    if (why_not_editable(work.level).empty()) return open_editor(app, work.level);
    const FileContent content = read_file(work.file);
    const Written copy = content.error.empty()
                             ? keep_level(app.profile.levels_folder(), work.level.filename(), content.bytes)
                             : Written{work.file, content.error};
    if (!copy.error.empty()) return app.warn(shown_path(copy.path) + ": " + copy.error);
    drop_left_work(work);
    app.tell_when_stored(tr("The level's old place is gone, so the work is saved under My levels as {file}",
                            {{"file", isolated(copy.path.filename().string())}}));
    open_editor(app, copy.path);
}

namespace fs = std::filesystem;

Placeholder file_placeholder(const fs::path& level) { return {"file", isolated(printable(level.filename().string()))}; }

void follow_in_packs(Workshop& app, const fs::path& from, const fs::path& to) {
    const std::string error =
        rename_in_pack_drafts(app.pack_drafts_folder(), from.filename().string(), to.filename().string());
    if (!error.empty()) app.warn(tr("The pack could not be saved: {error}.", {{"error", error}}));
}

void ask_to_rename(Workshop& app, const fs::path& level) {
    const auto rename = [&app, level](const std::string& typed) {
        const Written renamed = rename_level(level, level_name_from(typed));
        if (!renamed.error.empty() || renamed.path == level) return renamed.error;
        follow_in_packs(app, level, renamed.path);
        app.tell_when_stored(tr("The level's file is now {file}", {file_placeholder(renamed.path)}));
        return std::string();
    };
    app.open<NamePrompt>(tr("Rename"), tr("The level and its file both take the new name."), quick_level_name(level),
                         rename);
}

void ask_to_duplicate(Workshop& app, const fs::path& level) {
    const auto duplicate = [&app, level](const std::string& typed) {
        const Written copy = duplicate_level(level, level_name_from(typed));
        if (copy.error.empty()) app.tell_when_stored(tr("Saved {file}", {file_placeholder(copy.path)}));
        return copy.error;
    };
    // Translators: the name that is suggested for a copy of a level.
    const std::string suggested = tr("{level} copy", {{"level", quick_level_name(level)}});
    app.open<NamePrompt>(tr("Duplicate"), tr("Give the copy a name."), suggested, duplicate);
}

void ask_to_delete(Workshop& app, const fs::path& level) {
    const auto remove = [&app, level] {
        if (const std::string error = delete_level(level); !error.empty()) return app.warn(error);
        follow_in_packs(app, level, {});
        app.tell_when_stored(tr("Deleted {file}", {file_placeholder(level)}));
    };
    ask(app, tr("Delete this level?"),
        tr("{file} will be deleted, and taken out of the packs that you are making. This cannot be undone.",
           {file_placeholder(level)}),
        {{tr("Keep the level")}, {tr("Delete the level"), remove}});
}

void ask_about_level(Workshop& app, const fs::path& level) {
    ask(app, quick_level_name(level), tr("Its file is {file}", {file_placeholder(level)}),
        {{tr("Edit"), [&app, level] { open_editor(app, level); }},
         {tr("Rename"), [&app, level] { ask_to_rename(app, level); }},
         {tr("Duplicate"), [&app, level] { ask_to_duplicate(app, level); }},
         {tr("Delete"), [&app, level] { ask_to_delete(app, level); }},
         {tr("Back")}});
}

}  // namespace

void open_editor(Workshop& app, const std::filesystem::path& path, bool recovers) {
    const std::string fault = why_not_editable(path);
    fault.empty() ? app.push(std::make_unique<EditorScreen>(app, path, recovers))
                  : app.warn(shown_path(path) + ": " + fault);
}

void choose_level_to_edit(Workshop& app) {
    const auto begin_new = [&app] {
        std::error_code reported_on_opening;
        std::filesystem::create_directories(app.profile.levels_folder(), reported_on_opening);
        open_editor(app, unused_path(app.profile.levels_folder() / "my-level.toml"));
    };
    const auto choose = [&app] {
        app.choose_level(
            translatable("Choose a level to edit"), [&app] { return app.catalogue.groups(); },
            [&app](const std::filesystem::path& path) { open_editor(app, path); });
    };
    ask(app, tr("Editor"),
        tr("Draw a level of your own, or change one that is already here. New levels are saved under My levels."),
        {{tr("New level"), begin_new},
         {tr("Choose a level"), choose},
         {tr("Rename, duplicate or delete"), [&app] { open_my_levels(app); }},
         {tr("Make a pack"), [&app] { choose_pack_to_make(app); }},
         {tr("Back")}});
}

void offer_left_work(Workshop& app) {
    const std::vector<LeftWork> all = left_work(app.recovery_folder());
    if (all.empty()) return;
    ask(app, tr("Unsaved work was found"),
        tr("The editor ended with changes to {file} that were not saved. Open them to keep them or "
           "to discard them.",
           {{"file", isolated(printable(all[0].level.filename().string()))}}),
        {{tr("Open the editor"), [&app, work = all[0]] { open_left_work(app, work); }}, {tr("Ask me next time")}});
}

bool can_keep_level(const Workshop& app, const Subject& shown) {
    const fs::path& path = shown.path;
    if (path.empty() || app.profile.folder().empty()) return false;
    if (shown.is_edited()) return app.is_held(path);  // Any other file is the editor's to save.
    if (is_tiled_map(path) || !read_lab_line(path).empty()) return false;
    return !lies_within(path, app.catalogue.shipped) && !lies_within(path, app.profile.levels_folder());
}

void keep_shown_level(Workshop& app, const Subject& shown) {
    if (shown.is_edited()) return shown.save();
    const fs::path& path = shown.path;
    const FileContent text = read_ordinary_file(path);
    const Written kept = text.error.empty() ? keep_level(app.profile.levels_folder(), path.filename(), text.bytes)
                                            : Written{path, text.error};
    if (!kept.error.empty()) return app.warn(shown_path(kept.path) + ": " + kept.error);
    if (app.is_held(path)) app.level_moved(path, kept.path);
    app.tell_when_stored(tr("Saved under My levels as {file}", {file_placeholder(kept.path)}));
}

void open_my_levels(Workshop& app) {
    const auto list = [&app] {
        return std::vector<LevelGroup>{
            {tr_in("a world or group of levels", "My levels"), false, levels_in(app.profile.levels_folder())}};
    };
    app.choose_level(translatable("Rename, duplicate or delete"), list,
                     [&app](const fs::path& level) { ask_about_level(app, level); });
}

}  // namespace coop
