#include "app/profile.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/disk.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

const std::string settings_file = "settings.json", progress_file = "progress.json", rush_file = "rush.json";

/// Returns its new name, or nothing if it cannot be moved. A symbolic link stays, and leads to the next save.
std::optional<fs::path> set_aside(const fs::path& path, std::string_view why = "damaged") {
    const fs::path file = link_target(path);
    std::error_code error;
    fs::path aside;
    for (int n = 1; aside.empty() || exists(aside, error); ++n) aside = fmt::format("{}.{}-{}", file.string(), why, n);
    fs::rename(file, aside, error);
    return error ? std::nullopt : std::optional(aside);
}

}  // namespace

Profile::Profile(fs::path folder) : folder_(std::move(folder)) {
    if (folder_.empty()) notify(tr("There is no folder for your files, so settings and progress will not be saved."));
    std::error_code ignored;
    if (!folder_.empty()) create_directories(levels_folder(), ignored);
    load(settings_file, settings);
    load(progress_file, progress_);
    load(rush_file, rush_bests_);
    saved_settings_ = settings;
}

template <class Saved>
bool Profile::load(const std::string& name, Saved& saved) {
    if (folder_.empty()) return false;
    const fs::path file = folder_ / name;
    std::error_code ignored;
    if (!exists(file, ignored)) return true;
    const FileContent content = read_file(file);
    if (!content.error.empty()) {
        notify(tr("{file}: {error}. It is left as it is, and changes will not be saved.",
                  {{"file", file.string()}, {"error", content.error}}));
        return false;
    }
    const Reading reading = parse_saved(content.bytes, saved);
    if (reading == Reading::Newer) {
        notify(tr("{file} is from a newer release. It is left as it is, and changes will not be saved.",
                  {{"file", file.string()}}));
    }
    if (reading != Reading::Damaged) return reading == Reading::Good;
    const std::optional<fs::path> aside = set_aside(file);
    notify(aside ? tr("{file} was damaged, so it starts afresh. The old file is kept as {old}.",
                      {{"file", name}, {"old", aside->string()}})
                 : tr("{file} is damaged and cannot be moved aside, so changes will not be saved.",
                      {{"file", file.string()}}));
    return aside.has_value();
}

void Profile::save_settings() {
    if (settings == saved_settings_) return;
    // Another copy of the game may have changed other settings meanwhile.
    const FolderLock lock(folder_);
    Settings on_disk = saved_settings_;
    if (!load(settings_file, on_disk)) return;
    if (!write(folder_ / settings_file, format_saved(with_changes(on_disk, saved_settings_, settings)),
               translatable("Your settings could not be saved. {file}: {error}.")))
        return;
    saved_settings_ = settings;
}

Record Profile::record_of(const std::string& level_id) const { return find_record(progress_, level_id); }

void Profile::note(const std::string& level_id, const Record& record) {
    unsaved_[level_id] = improved(record_of(level_id), record);
    const FolderLock lock(folder_);
    if (merge_progress() && write(folder_ / progress_file, format_saved(progress_),
                                  translatable("Your progress could not be saved. {file}: {error}.")))
        unsaved_.clear();
}

bool Profile::merge_progress() {
    const bool writable = load(progress_file, progress_);
    for (const auto& [id, mine] : unsaved_) progress_[id] = improved(record_of(id), mine);
    return writable;
}

void Profile::reread() {
    const FolderLock lock(folder_);
    merge_progress();
    load(rush_file, rush_bests_);
    for (const RushScore& mine : unsaved_rushes_) add_run(rush_bests_, mine);
}

void Profile::reread_settings() {
    const Settings before = settings;
    load(settings_file, settings);
    settings.full_screen = before.full_screen;
    settings.window = before.window;
    saved_settings_ = settings;
}

std::optional<fs::path> Profile::reset_progress() {
    const FolderLock lock(folder_);
    const fs::path file = folder_ / progress_file;
    std::optional<fs::path> aside = fs::path();
    std::error_code ignored;
    if (!folder_.empty() && !merge_progress()) return std::nullopt;
    if (!folder_.empty() && exists(file, ignored)) aside = set_aside(file, "reset");
    if (!aside) {
        notify(tr("{file} cannot be moved aside, so your progress was not reset.", {{"file", file.string()}}));
        return std::nullopt;
    }
    progress_.clear();
    unsaved_.clear();
    rush_bests_.clear();
    unsaved_rushes_.clear();
    if (folder_.empty()) return aside;
    if (exists(folder_ / rush_file, ignored) && !set_aside(folder_ / rush_file, "reset")) {
        notify(tr("The coin rush's bests could not be moved aside, so they still stand."));
    } else {
        write(folder_ / rush_file, format_saved(rush_bests_),
              translatable("Your progress could not be saved. {file}: {error}."));
    }
    if (exists(folder_ / "best", ignored) && !set_aside(folder_ / "best", "reset"))
        notify(tr("Your best runs could not be moved aside, so they are still raced as ghosts."));
    // With no file, another copy of the game would save all that it remembers.
    write(file, format_saved(progress_), translatable("Your progress could not be saved. {file}: {error}."));
    return aside;
}

fs::path Profile::run_file(const std::string& level_id) const {
    std::uint32_t tag = 0;  // Tells apart levels of one name in different folders.
    for (const char c : level_id) tag = tag * 31 + static_cast<unsigned char>(c);
    return folder_ / "best" / fmt::format("{}-{:08x}.replay", fs::path(level_id).stem().string().substr(0, 100), tag);
}

std::optional<Replay> Profile::best_run(const std::string& level_id) const {
    return folder_.empty() ? std::nullopt : load_replay(run_file(level_id)).replay;
}

bool Profile::has_best_run(const std::string& level_id) const {
    std::error_code ignored;
    return !folder_.empty() && exists(run_file(level_id), ignored);
}

void Profile::save_best_run(const std::string& level_id, const Replay& replay) {
    if (folder_.empty()) return;
    const fs::path file = run_file(level_id);
    std::error_code ignored;
    if (exists(file, ignored)) {
        const FileContent content = read_file(file);
        if (!content.error.empty())
            return notify(tr("Your best run could not be saved. {file}: {error}.",
                             {{"file", file.string()}, {"error", content.error}}));
        const LoadedReplay old = parse_replay(content.bytes);
        if (old.newer || (!old.replay && !set_aside(file))) return;
    }
    write(file, format_replay(replay), translatable("Your best run could not be saved. {file}: {error}."));
}

void Profile::note_rush(const RushScore& run) {
    unsaved_rushes_.push_back(run);
    const FolderLock lock(folder_);
    const bool writable = load(rush_file, rush_bests_);
    for (const RushScore& mine : unsaved_rushes_) add_run(rush_bests_, mine);
    if (writable && write(folder_ / rush_file, format_saved(rush_bests_),
                          translatable("Your score could not be saved. {file}: {error}.")))
        unsaved_rushes_.clear();
}

bool Profile::write(const fs::path& file, const std::string& bytes, std::string_view failure) {
    std::error_code reported_by_the_write;
    create_directories(file.parent_path(), reported_by_the_write);  // The player may have deleted it since the launch.
    const std::string error = write_file(file, bytes);
    if (!error.empty()) notify(tr(failure, {{"file", file.string()}, {"error", error}}));
    return error.empty();
}

void Profile::notify(std::string notice) {
    if (std::ranges::count(notices_, notice) == 0) notices_.push_back(std::move(notice));
}

std::vector<std::string> Profile::take_notices() { return std::exchange(notices_, {}); }

}  // namespace coop
