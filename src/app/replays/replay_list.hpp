// The player's saved replays and best runs, and the menu of them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "render/level_words.hpp"
#include "ui/menu.hpp"

namespace coop {

/// The newest first.
std::vector<std::filesystem::path> saved_replays(const Profile& profile);

/// Saves under the level's name, with a number if that is taken, and tells the player how it went. A run that is
/// already there is not saved twice.
void save_to_replays(App& app, const Replay& replay);

/// Hands a copy of a saved replay to the player, and tells them where it went.
void export_replay(App& app, const std::filesystem::path& file);

/// The files of a level's best runs: that of the level as it now is, and then those of every version of `ids`.
std::vector<std::string> best_run_files(const Profile& profile, std::uint64_t level,
                                        const std::vector<std::string>& ids);

/// Opens the viewer, first asking which run if there are several. `level` is the fingerprint of the level as it now is.
void watch_best_run(App& app, const std::vector<std::string>& files, std::uint64_t level);

/// The tag in the corner of a level's picture that offers its best run.
void draw_watch_tag(Canvas& canvas, Rect picture, bool pad_in_use);

/// Whether `input` is a click on that tag or, if the level is `selected`, the key that it names.
bool asks_to_watch(const App& app, const Input& input, Rect picture, bool selected);

/// The saved replays, a page at a time: to watch, race, hand out or delete.
class ReplayList : public AppMenu {
public:
    using AppMenu::AppMenu;

    void come_to_top() override { turn_to(pager_.page); }
    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    struct Row {
        std::filesystem::path file;
        std::optional<LevelName> level;  ///< Nothing if the file cannot be read.
        std::int32_t ticks = 0;
    };

    /// Lists the folder again, and reads the files of that page.
    void turn_to(std::size_t page);
    void offer(const std::filesystem::path& file);

    std::vector<std::filesystem::path> files_;
    std::vector<Row> rows_;
    Pager pager_{9};
    double since_listed_ = 0;
};

}  // namespace coop
