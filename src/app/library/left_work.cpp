#include "app/library/left_work.hpp"

#include "app/open_editor.hpp"
#include "editor/library/level_files.hpp"
#include "editor/recovery.hpp"
#include "editor/storage.hpp"
#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "text/unicode.hpp"
#include "ui/question.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

void open_left_work(App& app, const LeftWork& work) {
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

}  // namespace

std::filesystem::path recovery_folder(const App& app) {
    return app.profile.folder().empty() ? "" : app.profile.folder() / "recovery";
}

void offer_left_work(App& app) {
    const std::vector<LeftWork> all = left_work(recovery_folder(app));
    if (all.empty()) return;
    app.open<Question>(
        tr("Unsaved work was found"),
        tr("The editor ended with changes to {file} that were not saved. Open them to keep them or "
           "to discard them.",
           {{"file", isolated(printable(all[0].level.filename().string()))}}),
        std::vector<Question::Answer>{{tr("Open the editor"), [&app, work = all[0]] { open_left_work(app, work); }},
                                      {tr("Ask me next time")}});
}

}  // namespace coop
