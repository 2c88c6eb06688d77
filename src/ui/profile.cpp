#include "ui/profile.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_rereads = 2;

std::string notice_of(const Trouble& trouble) {
    const Placeholder file{"file", trouble.file}, error{"error", trouble.detail};
    switch (trouble.kind) {
        case Trouble::Unreadable:
            return tr("{file}: {error}. It is left as it is, and changes will not be saved.", {file, error});
        case Trouble::Newer:
            return tr("{file} is from a newer release. It is left as it is, and changes will not be saved.", {file});
        case Trouble::Damaged:
            return tr("{file} is damaged and cannot be moved aside, so changes will not be saved.", {file});
        case Trouble::SetAside:
            return tr("{file} was damaged, so it is set aside as {old}. Options can bring back what is left of it.",
                      {file, {"old", trouble.detail}});
        case Trouble::Unwritten: break;
    }
    return trouble.file == settings_file   ? tr("Your settings could not be saved. {file}: {error}.", {file, error})
           : trouble.file == progress_file ? tr("Your progress could not be saved. {file}: {error}.", {file, error})
           : trouble.file == rush_file     ? tr("Your score could not be saved. {file}: {error}.", {file, error})
                                           : tr("Your best run could not be saved. {file}: {error}.", {file, error});
}

bool is_named_by_fingerprint(std::string_view stem) {
    if (stem.starts_with("rush-")) stem.remove_prefix(5);
    return stem.size() == 16 && stem.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace

Profile::Profile(fs::path folder) : store_(std::move(folder)) {
    if (store_.folder().empty())
        notify(tr("There is no folder for your files, so settings and progress will not be saved."));
    if (std::error_code ignored; !store_.folder().empty()) create_directories(levels_folder(), ignored);
    for (const char* file : {settings_file, progress_file, rush_file}) store_.inspect(file);
    take_in(settings_file, settings);
    saved_settings_ = settings;
    reread();
}

/// If the file has gone or cannot be read, what is remembered stands, and the next save puts it back.
template <class Saved>
void Profile::take_in(const char* file, Saved& saved) {
    if (const std::optional<std::string> text = store_.read(file)) parse_saved(*text, saved);
}

void Profile::reread() {
    const auto before = std::tuple(progress_, rush_bests_, settings);
    take_in(progress_file, progress_);
    take_in(rush_file, rush_bests_);
    Settings stored = saved_settings_;
    take_in(settings_file, stored);
    stored.full_screen = saved_settings_.full_screen;
    stored.window = saved_settings_.window;
    settings = with_changes(stored, saved_settings_, settings);
    saved_settings_ = stored;
    list_named_runs();
    if (before != std::tie(progress_, rush_bests_, settings)) ++edition_;
}

void Profile::keep_up(double seconds) {
    if ((seconds_unread_ += seconds) < seconds_between_rereads) return;
    seconds_unread_ = 0;
    store_.save_waiting();  // The player was told when it first failed.
    reread();
}

void Profile::save_settings() {
    for (const Trouble& trouble : store_.save_waiting()) report(trouble);
    if (settings == saved_settings_) return;
    report(store_.save(settings_file, format_saved(settings), format_saved(saved_settings_)));
    saved_settings_ = settings;
}

void Profile::note(const std::string& level_id, const Record& record) {
    take_in(progress_file, progress_);
    Record& kept = progress_[key_of_version(progress_, level_id, record.level)];
    kept = improved(kept, record);
    report(store_.save(progress_file, format_saved(progress_)));
}

void Profile::note_rush(const RushScore& run) {
    take_in(rush_file, rush_bests_);
    add_run(rush_bests_, run);
    report(store_.save(rush_file, format_saved(rush_bests_)));
}

bool Profile::reset_progress() {
    const bool done = store_.reset();
    if (!done) notify(tr("Your files cannot be set aside, so your progress was not reset."));
    if (done) settings.hat.clear();  // The coins that bought it have gone.
    if (done) save_settings();
    reread();
    return done;
}

void Profile::list_named_runs() {
    std::map<std::string, NamedRun> known = std::exchange(named_runs_, {});
    if (folder().empty()) return;
    for (const fs::path& path : list_folder(folder() / "best")) {
        if (path.extension() != ".replay" || is_named_by_fingerprint(path.stem().string())) continue;
        const std::string file = "best/" + path.filename().string();
        std::error_code ignored;
        const fs::file_time_type changed = last_write_time(path, ignored);
        const auto old = known.find(file);
        NamedRun& named = named_runs_[file] = {changed};
        if (old != known.end() && old->second.changed == changed) {
            named = std::move(old->second);
        } else if (const std::optional<Replay> run = parse_replay(read_ordinary_file(path).bytes).replay) {
            if (run->first.tick == 0)
                named.stands_for = {run_file(bests_fingerprint(run->level)),
                                    rush_run_file(arena_fingerprint(run->level))};
        }
    }
}

std::vector<std::string> Profile::files_for(const std::string& file) const {
    std::vector<std::string> files;
    for (const auto& [name, run] : named_runs_) {
        if (std::ranges::count(run.stands_for, file) > 0) files.push_back(name);
    }
    if (store_.has(file)) files.push_back(file);
    return files;
}

bool Profile::has_best_run(const std::string& file) const { return !files_for(file).empty(); }

std::optional<Replay> Profile::best_run(const std::string& file) const {
    std::optional<Replay> best;
    for (const std::string& each : files_for(file)) {
        std::optional<Replay> run = parse_replay(store_.read(each).value_or("")).replay;
        if (!run ||
            (file != run_file(bests_fingerprint(run->level)) && file != rush_run_file(arena_fingerprint(run->level))))
            continue;
        if (!best || beats(*run, *best)) best = std::move(run);
    }
    return best;
}

void Profile::offer_best_run(const std::string& file, const Replay& run) {
    list_named_runs();
    if (const std::optional<Replay> best = best_run(file); !best || beats(run, *best))
        report(store_.save(file, format_replay(run)));
}

void Profile::report(const std::optional<Trouble>& trouble) {
    if (trouble) notify(notice_of(*trouble));
}

void Profile::notify(std::string notice) {
    if (std::ranges::count(notices_, notice) == 0) notices_.push_back(std::move(notice));
}

std::vector<std::string> Profile::take_notices() {
    for (const Trouble& trouble : store_.take_troubles()) report(trouble);
    return std::exchange(notices_, {});
}

}  // namespace coop
