#include "app/sharing/backup.hpp"

#include <algorithm>
#include <utility>

#include "app/rush/rush_run.hpp"
#include "app/sharing/shown.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "saves/store/transfer.hpp"
#include "text/unicode.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

std::string why_left_out(const Trouble& trouble) {
    const Placeholder file{"file", printable(trouble.file)};
    if (trouble.kind == Trouble::Damaged) return tr("{file} is damaged.", {file});
    if (trouble.kind == Trouble::Newer) return tr("{file} is from a newer release. Update the game to use it.", {file});
    return trouble.detail.empty() ? tr("Your own {file} cannot be changed.", {file})
                                  : tr("{file}: {error}.", {file, {"error", trouble.detail}});
}

Intake bring_in(App& app, std::vector<PackFile> files) {
    app.profile.save_settings();
    Intake imported = import_files(app.profile.store(), std::move(files));
    app.profile.reread();
    return imported;
}

void import_backup(App& app, const std::filesystem::path& path) {
    const Intake imported = bring_in(app, list_export(path));
    if (imported.taken == 0 || !imported.troubles.empty()) {
        const Placeholder why{"why", imported.troubles.empty() ? "" : why_left_out(imported.troubles.front())};
        return app.warn(imported.taken == 0 ? tr("Nothing was imported. {why}", {why})
                                            : tr("Not everything was imported. {why}", {why}));
    }
    app.tell_when_stored(
        imported.renamed == 0
            ? tr("Imported.")
            : trn("Imported. {n} file has a number added to its name, since the name was taken.",
                  "Imported. {n} files have a number added to their names, since the names were taken.",
                  imported.renamed));
}

void bring_back(App& app, const SetAside& batch) {
    const Intake imported = bring_in(app, batch.files);
    if (imported.troubles.empty()) return app.tell_when_stored(tr("Brought back."));
    const Placeholder why{"why", why_left_out(imported.troubles.front())};
    app.warn(imported.taken == 0 ? tr("Nothing could be brought back. {why}", {why})
                                 : tr("Only a part could be brought back. {why}", {why}));
}

void offer_batches(App& app, std::vector<SetAside> batches) {
    constexpr std::size_t most_at_once = 4;
    std::vector<Question::Answer> answers;
    for (; !batches.empty() && answers.size() < most_at_once; batches.erase(batches.begin())) {
        const SetAside& batch = batches.front();
        const Placeholder number{"number", batch.number};
        answers.push_back(
            {batch.damaged ? tr("Damaged files {number}", {number}) : tr("From before reset {number}", {number}),
             [&app, batch] { bring_back(app, batch); }});
    }
    if (!batches.empty()) answers.push_back({tr("Others"), [&app, batches] { offer_batches(app, batches); }});
    answers.push_back({tr("Back")});
    ask(app, tr("Bring back progress"),
        tr("What was set aside is added to what you have, and the better of each record is kept. The "
           "highest number is the latest."),
        std::move(answers));
}

}  // namespace

void export_backup(App& app) {
    app.profile.save_settings();
    FileContent zip = exported(app.profile.store());
    if (zip.bytes.size() > max_backup_bytes) zip.error = too_large(max_backup_bytes);

    const std::string name = "coin-coop-" + date_text(app.host.today()) + ".zip";
    report_export(app, zip.error.empty() ? app.host.export_file(name, zip.bytes) : Written{name, zip.error});
}

bool is_backup(const std::filesystem::path& path) { return !list_export(path).empty(); }

void offer_to_import(App& app, const std::filesystem::path& path) {
    if (app.profile.folder().empty())
        return app.warn(tr("There is no folder for your files, so this cannot be opened."));
    ask(app, tr("Import this progress?"),
        tr("Its records, levels and replays are added to yours, and its settings replace only those that you have not "
           "changed. Nothing of yours is lost."),
        {{tr("Import"), [&app, path] { import_backup(app, path); }}, {tr("Back")}});
}

void offer_to_bring_back(App& app) {
    std::vector<SetAside> batches = list_set_aside(app.profile.store());
    batches.empty() ? app.tell(tr("Nothing has been set aside.")) : offer_batches(app, std::move(batches));
}

}  // namespace coop
