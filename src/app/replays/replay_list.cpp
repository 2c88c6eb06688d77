#include "app/replays/replay_list.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "app/replays/race.hpp"
#include "app/replays/replay_screen.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "run/run_log.hpp"
#include "saves/key_script.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::string replay_file_name(std::string_view words) {
    const std::string stem = file_stem_for(words);
    return (stem.empty() ? "run" : stem) + ".replay";
}

Placeholder replay_name(const fs::path& file) { return {"name", isolated(file.stem().string())}; }

Rect watch_tag(Rect picture) { return {picture.x + 6, picture.bottom() - 34, 180, 28}; }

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
    for (const auto& entry : profile.progress()) {
        const std::string& key = entry.first;
        const auto is_version_of = [&](const std::string& id) { return key == id || key.starts_with(id + '@'); };
        if (!std::ranges::any_of(ids, is_version_of)) continue;
        if (std::string file = run_file(entry.second.level); std::ranges::count(files, file) == 0)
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
        const Placeholder time{"time", clock_text(clock_ticks_of(run->keys))};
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

void draw_watch_tag(Canvas& canvas, Rect picture, bool pad_in_use) {
    const Rect tag = watch_tag(picture);
    canvas.fill(tag, ink::outline, 14);
    // Translators: X is a button of the gamepad, and V a key. There is little room.
    const std::string with_key = pad_in_use ? tr("X: watch best run") : tr("V: watch best run");
    draw_fitted(canvas, has_touch_words() ? tr("Watch best run") : with_key, tag.centre(), 15, tag.w - 16, ink::cream,
                Align::Centre);
}

bool asks_to_watch(const App& app, const Input& input, Rect picture, bool selected) {
    if (input.type == Input::PointerDown) return input.code == mouse::left && watch_tag(picture).holds(input.at);
    return selected && input.is_press() && input.is_down(scan::letter('v'), pad::x) && !app.bound_action(input);
}

void ReplayList::turn_to(std::size_t page) {
    files_ = saved_replays(app.profile);
    pager_.turn_to(page, files_.size());
    rows_.clear();
    for (std::size_t n = pager_.first(files_.size()); n < pager_.end(files_.size()); ++n) {
        const std::filesystem::path& file = files_[n];
        const std::optional<Replay> replay = load_replay(file).replay;
        rows_.push_back(replay
                            ? Row{file, LevelName{replay->level.name, replay->level.hint}, clock_ticks_of(replay->keys)}
                            : Row{file});
    }
}

void ReplayList::handle(const Input& input) {
    const float wheel = input.type == Input::Wheel ? input.wheel : 0;
    if (wheel < 0 || input.is_down(scan::page_down, pad::right_shoulder)) return turn_to(pager_.page + 1);
    if (wheel > 0 || input.is_down(scan::page_up, pad::left_shoulder))
        return turn_to(pager_.page == 0 ? 0 : pager_.page - 1);
    Menu::handle(input);
}

// A friend's replay that is put in the folder appears while the list is open.
bool ReplayList::update(double seconds, bool /*on_top*/) {
    app.tune = Tune::Map;
    if ((since_listed_ += seconds) < 0.5) return false;
    since_listed_ = 0;
    if (saved_replays(app.profile) == files_) return false;
    turn_to(pager_.page);
    return true;
}

void ReplayList::offer(const std::filesystem::path& file) {
    const LoadedReplay loaded = load_replay(file);
    std::vector<Question::Answer> answers;
    std::string text = loaded.error;
    if (loaded.replay) {
        const Replay& replay = *loaded.replay;
        text = clock_text(clock_ticks_of(replay.keys));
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

std::vector<Button> ReplayList::buttons() {
    std::vector<Button> all;
    for (const Row& row : rows_) {
        const Rect rect{190, 96 + 60 * static_cast<float>(all.size()), 900, 50};
        const std::string name = row.file.stem().string();
        const auto draw_row = [row, rect, name](Canvas& canvas, Rect, bool on) {
            const float y = rect.centre().y;
            draw_button(canvas, rect, on);
            draw_fitted(canvas, name, {rect.x + 20, y}, 20, 410, ink::outline);
            // A saved run's file is usually named after its level, which then need not be said twice.
            const std::string about = row.level ? row.level->shown() : tr("This file cannot be read");
            if (about != name) draw_fitted(canvas, about, {rect.x + 450, y}, 17, 310, ink::outline);
            if (row.level) canvas.text(clock_text(row.ticks), {rect.right() - 20, y}, 18, ink::outline, Align::Right);
        };
        all.push_back({.label = name, .rect = rect, .choose = [this, row] { offer(row.file); }, .draw = draw_row});
    }
    all.push_back({tr("Back"), {190, 652, 150, 42}, [this] { app.close(); }});
    pager_.add_button(all, files_.size(), {890, 652, 200, 42}, [this] {
        turn_to(pager_.page);
        selected = rows_.size() + 1;
    });
    return all;
}

void ReplayList::draw_behind(Canvas& canvas) {
    app.draw_page(canvas, tr("Replays"));
    if (!rows_.empty()) return;
    draw_sign(canvas, {290, 260, 700, 220});
    canvas.text(tr("Nothing here yet"), {640, 306}, 26, ink::outline, Align::Centre);
    draw_paragraph(canvas,
                   has_browser_words()
                       ? tr("Save a run from its results or the pause menu, or watch a friend's with Open a file.")
                       : tr("Save a run from its results or the pause menu, or put a friend's replay in\n{folder}",
                            {{"folder", app.profile.replays_folder().string()}}),
                   {640, 340}, 640, 17, ink::soft, Align::Centre);
}

}  // namespace coop
