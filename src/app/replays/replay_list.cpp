#include "app/replays/replay_list.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "app/replays/race.hpp"
#include "app/replays/replay_screen.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "run/run_log.hpp"
#include "saves/key_script.hpp"
#include "ui/controls.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::string replay_file_name(std::string_view words) {
    const std::string stem = file_stem_for(words);
    return (stem.empty() ? "run" : stem) + ".replay";
}

/// What the run is ranked by.
std::string result_text(const Replay& run) {
    if (run.score) return trn("{n} point", "{n} points", *run.score);
    return clock_text(clock_ticks_of(run.keys));
}

std::string result_and_players(const Replay& run) {
    const std::size_t players = run.first.players.size();
    return result_text(run) + (players == 1 ? "" : '\n' + trn("{n} player", "{n} players", players));
}

Placeholder replay_name(const fs::path& file) { return {"name", isolated(file.stem().string())}; }

void ask_to_delete_replay(App& app, const std::filesystem::path& file) {
    const auto erase = [&app, file] {
        std::error_code error;
        std::filesystem::remove(file, error);
        if (error)
            app.warn(tr("The replay was not deleted. {file}: {error}.",
                        {{"file", shown_path(file)}, {"error", error.message()}}));
    };
    ask(app, tr("Delete this replay?"),
        tr("{name} will be gone for good. Your records and best runs stay.", {replay_name(file)}),
        {{tr("Keep it")}, {tr("Delete it"), erase}});
}

}  // namespace

std::vector<fs::path> saved_replays(const Profile& profile) {
    std::vector<fs::path> paths = list_newest_first(profile.replays_folder());
    std::erase_if(paths, [](const fs::path& path) {
        std::error_code ignored;
        return path.extension() != ".replay" || path.filename().string().starts_with('.') ||
               !fs::is_regular_file(path, ignored);
    });
    return paths;
}

void save_to_replays(App& app, const Replay& replay) {
    const fs::path folder = app.profile.replays_folder();
    if (folder.empty()) return app.warn(tr("There is no folder for your files, so the replay cannot be saved."));
    const std::string text = format_replay(replay);
    for (const fs::path& file : saved_replays(app.profile)) {
        std::error_code ignored;
        if (file_size(file, ignored) == text.size() && read_file(file).bytes == text)
            return app.tell_when_stored(tr("This run is already in Replays, as {name}.", {replay_name(file)}));
    }
    const fs::path wanted = folder / replay_file_name(level_words(replay.level, replay.level.name));
    // A file that is too large to be read again is no use.
    const Written saved =
        text.size() > max_file_bytes ? Written{wanted, too_large(max_file_bytes)} : write_under_free_name(wanted, text);
    if (saved.error.empty()) return app.tell_when_stored(tr("Saved in Replays, as {name}.", {replay_name(saved.path)}));
    app.warn(
        tr("The replay was not saved. {file}: {error}.", {{"file", shown_path(saved.path)}, {"error", saved.error}}));
}

void export_replay(App& app, const fs::path& file) {
    const FileContent content = read_file(file);
    const Written copy = content.error.empty()
                             ? app.host.export_file(replay_file_name(file.stem().string()), content.bytes)
                             : Written{file, content.error};
    const Placeholder place{"file", shown_path(copy.path)};
    if (copy.error.empty()) return app.tell(tr("Exported as {file}. Send it to a friend, who can race it.", {place}));
    app.warn(tr("The replay was not exported. {file}: {error}.", {place, {"error", copy.error}}));
}

std::vector<std::string> best_run_files(const Profile& profile, std::uint64_t level,
                                        const std::vector<std::string>& ids) {
    std::vector<std::string> files{run_file(level)};
    for (const Record& version : versions_of(profile.progress(), ids)) {
        if (std::string file = run_file(version.level); std::ranges::count(files, file) == 0)
            files.push_back(std::move(file));
    }
    std::erase_if(files, [&](const std::string& file) { return !profile.has_best_run(file); });
    return files;
}

void watch_best_run(App& app, const std::vector<std::string>& files, std::uint64_t level) {
    constexpr std::size_t most_runs = 6;
    std::vector<Question::Answer> answers;
    for (const std::string& file : files) {
        std::optional<Replay> run = answers.size() < most_runs ? app.profile.best_run(file) : std::nullopt;
        if (!run) continue;
        const bool earlier = fingerprint(run->level) != level;
        const Placeholder time{"time", result_text(*run)};
        answers.push_back(
            {earlier ? tr("{time}, on an earlier version", {time}) : tr("{time}, on this version", {time}),
             [&app, earlier, replay = std::move(*run)] {
                 if (earlier) app.tell(tr("This run is of another version of the level."));
                 app.open<ReplayScreen>(replay);
             }});
    }
    if (answers.empty()) return app.warn(tr("The file of this best run is damaged, or is from a newer release."));
    if (answers.size() == 1) return answers.front().then();
    answers.push_back({tr("Back")});
    ask(app, tr("Which best run?"), tr("You have won more than one version of this level."), std::move(answers));
}

std::string watch_label(Device device) {
    // Translators: X is a button of the gamepad, and V a key.
    return footer_for(device, tr("V: watch best run"), tr("X: watch best run"), tr("Watch best run"));
}

bool asks_to_watch(const App& app, const Input& input) {
    return input.is_press() && input.is_down(scan::letter('v'), pad::x) &&
           !action_of(input, app.profile.settings.bindings);
}

Element empty_list(const std::string& advice) {
    return at_most(700, on_a_sign(column({paragraph(tr("Nothing here yet"), TextStyle::Title),
                                          paragraph(advice, TextStyle::Body, ink::soft)})));
}

void ReplayList::list_files() {
    rows_.clear();
    for (fs::path& file : saved_replays(app.profile)) rows_.push_back({std::move(file)});
}

void ReplayList::draw(Canvas& canvas) {
    const std::vector<Button> all = buttons();
    for (std::size_t n = 0; n < rows_.size(); ++n) {
        Row& row = rows_[n];
        if (!all[n].rect.overlaps(canvas.area) || std::exchange(row.is_read, true)) continue;
        if (const std::optional<Replay> replay = load_replay(row.file).replay) {
            row.level = LevelName{replay->level.name, replay->level.hint};
            row.result = result_and_players(*replay);
        }
    }
    Menu::draw(canvas);
}

// A friend's replay that is put in the folder appears while the list is open.
bool ReplayList::update(double seconds, bool /*on_top*/) {
    app.tune = Tune::Map;
    if ((since_listed_ += seconds) < 0.5) return false;
    since_listed_ = 0;
    if (std::ranges::equal(saved_replays(app.profile), rows_, {}, {}, &Row::file)) return false;
    list_files();
    return true;
}

void ReplayList::offer(const std::filesystem::path& file) {
    const LoadedReplay loaded = load_replay(file);
    std::vector<Question::Answer> answers;
    std::string text = loaded.error;
    if (loaded.replay) {
        const Replay& replay = *loaded.replay;
        text = result_and_players(replay);
        if (const std::string level = level_words(replay.level, replay.level.name); level != file.stem().string())
            text = level + '\n' + text;
        answers.push_back({tr("Watch"), [&app = app, replay] { app.open<ReplayScreen>(replay); }});
        if (can_race(replay)) answers.push_back({tr("Race"), [&app = app, replay] { open_race(app, replay); }});
        answers.push_back({tr("Export"), [&app = app, file] { export_replay(app, file); }});
    }
    answers.push_back({tr("Delete"), [&app = app, file] { ask_to_delete_replay(app, file); }});
    answers.push_back({tr("Back")});
    ask(app, file.stem().string(), text, std::move(answers));
}

Page ReplayList::page() {
    Elements list;
    for (const Row& row : rows_) {
        const std::string name = row.file.stem().string();
        // A saved run's file is usually named after its level, which then need not be said twice.
        const std::string about = !row.is_read ? "" : row.level ? row.level->shown() : tr("This file cannot be read");
        const Element words = column({excerpt(name, TextStyle::Label, ink::outline, Align::Left),
                                      excerpt(about == name ? "" : about, TextStyle::Note, ink::outline, Align::Left)},
                                     0);
        const Element time = paragraph(row.result, TextStyle::Label, ink::outline, Align::Right);
        const float size = app.display.size_of(TextStyle::Label);
        list.push_back(card({name, {}, [this, file = row.file] { offer(file); }},
                            padded(4, app.display.area.w < 16 * size ? column({words, time}, 0)
                                                                     : line({words, with_width(7 * size, time)}))));
    }
    if (list.empty()) {
        list.push_back(
            empty_list(has_browser_words()
                           ? tr("Save a run from its results or the pause menu, or watch a friend's with Open a file.")
                           : tr("Save a run from its results or the pause menu, or put a friend's replay in\n{folder}",
                                {{"folder", app.profile.replays_folder().string()}})));
    }
    return {.heading = tr("Replays"),
            .body = at_most(900, column(std::move(list))),
            .has_back = true,
            .at_top = !rows_.empty()};
}

void ReplayList::draw_behind(Canvas& canvas) { app.draw_farm(canvas); }

}  // namespace coop
