#include "app/replays/best_runs.hpp"

#include <algorithm>
#include <utility>

#include "app/replays/replay_screen.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "saves/key_script.hpp"
#include "ui/question.hpp"

namespace coop {
namespace {

Rect watch_tag(Rect picture) { return {picture.x + 6, picture.bottom() - 34, 180, 28}; }

}  // namespace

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
    app.open<Question>(tr("Which best run?"), tr("You have won more than one version of this level."),
                       std::move(answers));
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

}  // namespace coop
