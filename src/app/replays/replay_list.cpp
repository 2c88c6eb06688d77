#include "app/replays/replay_list.hpp"

#include <utility>

#include "app/replays/race.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/replays/saved_replays.hpp"
#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "run/run_log.hpp"
#include "ui/question.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

void ask_to_delete_replay(App& app, const std::filesystem::path& file) {
    const auto erase = [&app, file] {
        std::error_code error;
        std::filesystem::remove(file, error);
        if (error)
            app.warn(tr("The replay was not deleted. {file}: {error}.",
                        {{"file", shown_path(file)}, {"error", error.message()}}));
    };
    app.open<Question>(tr("Delete this replay?"),
                       tr("{name} will be gone for good. Your records and best runs stay.",
                          {{"name", isolated(file.stem().string())}}),
                       std::vector<Question::Answer>{{tr("Keep it")}, {tr("Delete it"), erase}});
}

}  // namespace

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
    app.open<Question>(file.stem().string(), text, std::move(answers));
}

std::vector<Button> ReplayList::buttons() {
    std::vector<Button> all;
    for (const Row& row : rows_) {
        const Rect rect{190, 96 + 60 * static_cast<float>(all.size()), 900, 50};
        const std::string name = row.file.stem().string();
        const auto draw_row = [row, rect, name](Canvas& canvas, bool on) {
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
    app.draw_farm(canvas, 0.45F);
    draw_heading(canvas, tr("Replays"), {640, 46}, 38);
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
