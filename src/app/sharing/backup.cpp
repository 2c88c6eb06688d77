#include "app/sharing/backup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <utility>

#include "app/sharing/merge.hpp"
#include "files/disk.hpp"
#include "files/pack/contents.hpp"
#include "files/pack/pack.hpp"
#include "language/translate.hpp"
#include "ui/question.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> backed_up_files{"progress.json", "settings.json", "rush.json"};
constexpr std::array<std::string_view, 5> backed_up_folders{"levels/", "lab/", "replays/", "best/", "pack-drafts/"};

bool is_backed_up(std::string_view name) {
    return std::ranges::count(backed_up_files, name) > 0 ||
           std::ranges::any_of(backed_up_folders, [&](std::string_view folder) { return name.starts_with(folder); });
}

/// What a backup holds, by paths in the player's folder. It is empty if `path` is no backup.
PackContents list_backup(const fs::path& path) {
    std::error_code absent;
    if (!fs::is_regular_file(path, absent)) return {};
    if (const std::string name = path.filename(); std::ranges::count(backed_up_files, name) > 0)
        return {.files = {{.name = name, .read = [path] { return read_file(path); }}}};
    if (!is_pack(path)) return {};
    PackContents zip = list_pack_zip(std::make_unique<std::ifstream>(path, std::ios::binary));
    // A zip that was made by hand has the folder's own name at the top.
    const auto progress = std::ranges::find_if(zip.files, [](const PackFile& file) {
        Progress records;
        return fs::path(file.name).filename() == "progress.json" && std::ranges::count(file.name, '/') <= 1 &&
               parse_saved(file.read().bytes, records) != Reading::Damaged;
    });
    if (progress == zip.files.end()) return {};
    const std::string top = fs::path(progress->name).remove_filename();
    PackContents backup;
    for (PackFile& file : zip.files) {
        if (!file.name.starts_with(top)) continue;
        file.name.erase(0, top.size());
        if (is_backed_up(file.name)) backup.files.push_back(std::move(file));
    }
    return backup;
}

/// Whether an earlier import has already put it beside the file whose name it wanted.
bool is_kept_beside(const fs::path& wanted, const std::string& bytes) {
    return std::ranges::any_of(list_folder(wanted.parent_path()), [&](const fs::path& path) {
        std::error_code ignored;
        return path.filename().string().starts_with(wanted.stem().string()) &&
               fs::file_size(path, ignored) == bytes.size() && read_file(path).bytes == bytes;
    });
}

/// The result's path is another than the file's own if it had to be kept beside one.
Written import_one(const fs::path& folder, const PackFile& file) {
    const fs::path path = folder / file.name;
    const FileContent theirs = file.read();
    if (!theirs.error.empty()) return {file.name, theirs.error};
    if (std::error_code absent; !fs::exists(path, absent)) return write_new_file(path, theirs.bytes);
    const std::string mine = read_file(path).bytes;
    if (const std::optional<std::string> both = merged_file(file.name, {}, mine, theirs.bytes))
        return {path, *both == mine ? "" : write_file(path, *both)};
    return is_kept_beside(path, theirs.bytes) ? Written{path} : write_under_free_name(path, theirs.bytes);
}

void import_backup(App& app, const fs::path& path) {
    const fs::path& folder = app.profile.folder();
    const std::string language = app.profile.settings.language;
    app.profile.save_settings();
    int renamed = 0;
    Written failure;
    {
        const FolderLock lock(folder);
        for (const PackFile& file : list_backup(path).files) {
            const Written written = import_one(folder, file);
            if (!written.error.empty()) failure = written;
            if (written.path != folder / file.name) ++renamed;
        }
    }
    app.profile.reread();
    app.profile.reread_settings();
    if (const std::string& now = app.profile.settings.language;
        now != language && std::ranges::count(app.host.languages, now) > 0)
        app.host.load_language(now);
    if (!failure.error.empty())
        return app.warn(tr("Not everything was imported. {file}: {error}.",
                           {{"file", failure.path.string()}, {"error", failure.error}}));
    app.tell(renamed == 0
                 ? tr("Imported.")
                 : trn("Imported. {n} file has a number added to its name, since the name was taken.",
                       "Imported. {n} files have a number added to their names, since the names were taken.", renamed));
}

}  // namespace

void export_backup(App& app) {
    app.profile.save_settings();
    std::vector<NamedBytes> files;
    const PackContents folder = list_pack_folder(app.profile.folder());
    FileContent zip{.error = folder.error};
    for (const PackFile& file : folder.files) {
        if (!is_backed_up(file.name)) continue;
        FileContent content = file.read();
        if (!content.error.empty()) zip.error = file.name + ": " + content.error;
        files.push_back({file.name, std::move(content.bytes)});
    }
    // This file is what tells a backup from a pack.
    if (std::ranges::count(files, "progress.json", &NamedBytes::name) == 0)
        files.push_back({"progress.json", format_saved(app.profile.progress())});
    if (zip.error.empty()) zip = zip_bytes(files);
    if (zip.bytes.size() > max_backup_bytes) zip.error = too_large(max_backup_bytes);

    const std::chrono::year_month_day day = app.host.today();
    const std::string name = fmt::format("coin-coop-{}-{:02}-{:02}.zip", static_cast<int>(day.year()),
                                         static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    const Written copy = zip.error.empty() ? app.host.export_file(name, zip.bytes) : Written{name, zip.error};
    if (!copy.error.empty()) return app.warn(copy.path.string() + ": " + copy.error);
    app.tell(tr("Exported as {file}.", {{"file", copy.path.string()}}));
}

bool is_backup(const fs::path& path) { return !list_backup(path).files.empty(); }

void offer_to_import(App& app, const fs::path& path) {
    if (app.profile.folder().empty())
        return app.warn(tr("There is no folder for your files, so this cannot be opened."));
    app.open<Question>(
        tr("Import this progress?"),
        tr("Its records, levels and replays are added to yours, and its settings replace only those that you have not "
           "changed. Nothing of yours is lost."),
        std::vector<Question::Answer>{{tr("Import"), [&app, path] { import_backup(app, path); }}, {tr("Back")}});
}

}  // namespace coop
