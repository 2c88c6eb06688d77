#include "app/open_editor.hpp"

#include "app/library/left_work.hpp"
#include "app/library/my_levels.hpp"
#include "app/library/pack_drafts_menu.hpp"
#include "app/menus/level_select.hpp"
#include "app/sharing/links.hpp"
#include "app/test_run.hpp"
#include "editor/screen/screen.hpp"
#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "platform/new_file.hpp"
#include "ui/question.hpp"

namespace coop {
namespace {

EditorHost editor_host(App& app, const std::filesystem::path& path, bool recovers) {
    const auto open_test_run = [&app](const Snapshot& level, std::optional<State> from, std::vector<Vec>& trail,
                                      std::function<void(std::int32_t)> won) {
        app.open<TestRunScreen>(PlayRequest{.loaded = {level.level, level.diagnostics}, .from = std::move(from)}, trail,
                                std::move(won));
    };
    const auto saved = [&app, path](const std::filesystem::path& kept) { follow_kept_level(app, path, kept); };
    return {recovery_folder(app),
            app.profile.levels_folder(),
            open_test_run,
            app.background,
            saved,
            is_held(app, path),
            recovers};
}

}  // namespace

void open_editor(App& app, const std::filesystem::path& path, bool recovers) {
    const std::string fault = why_not_editable(path);
    fault.empty() ? app.open<EditorScreen>(path, editor_host(app, path, recovers))
                  : app.warn(shown_path(path) + ": " + fault);
}

void choose_level_to_edit(App& app) {
    const auto begin_new = [&app] {
        std::error_code reported_on_opening;
        std::filesystem::create_directories(app.profile.levels_folder(), reported_on_opening);
        open_editor(app, unused_path(app.profile.levels_folder() / "my-level.toml"));
    };
    const auto choose = [&app] {
        app.open<LevelSelect>(
            translatable("Choose a level to edit"), [&app] { return app.catalogue.groups(); },
            [&app](const std::filesystem::path& path) { open_editor(app, path); });
    };
    app.open<Question>(
        tr("Editor"),
        tr("Draw a level of your own, or change one that is already here. New levels are saved under My levels."),
        std::vector<Question::Answer>{{tr("New level"), begin_new},
                                      {tr("Choose a level"), choose},
                                      {tr("Rename, duplicate or delete"), [&app] { open_my_levels(app); }},
                                      {tr("Make a pack"), [&app] { choose_pack_to_make(app); }},
                                      {tr("Back")}});
}

}  // namespace coop
