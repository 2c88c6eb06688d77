#include "app/replays/best_runs.hpp"

#include <algorithm>
#include <utility>

#include "app/replays/replay_screen.hpp"
#include "app/run_recorder.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "ui/question.hpp"

namespace coop {
namespace {

Rect watch_tag(Rect picture) { return {picture.x + 6, picture.bottom() - 34, 180, 28}; }

}  // namespace

std::vector<std::string> best_run_keys(const Profile& profile, const std::string& key,
                                       const std::vector<std::string>& ids) {
    std::vector<std::string> keys{profile.has_best_run(score_run_key(key)) && shown(profile.record_of(key)).ticks == 0
                                      ? score_run_key(key)
                                      : key};
    for (const auto& entry : profile.progress()) {
        const std::string& other = entry.first;
        const auto is_version_of = [&](const std::string& id) { return other == id || other.starts_with(id + '@'); };
        if (other != key && std::ranges::any_of(ids, is_version_of)) keys.push_back(other);
    }
    std::erase_if(keys, [&](const std::string& each) { return !profile.has_best_run(each); });
    return keys;
}

void watch_best_run(App& app, const std::vector<std::string>& keys, std::uint64_t level) {
    constexpr std::size_t most_runs = 6;
    std::vector<Question::Answer> answers;
    for (const std::string& key : keys) {
        std::optional<Replay> run = answers.size() < most_runs ? app.profile.best_run(key) : std::nullopt;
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
