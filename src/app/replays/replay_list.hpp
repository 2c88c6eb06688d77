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

/// The words on a button that offers a level's best run. They name its shortcut.
std::string watch_label(Device device);
/// Whether `input` is that shortcut.
bool asks_to_watch(const App& app, const Input& input);

/// What a list with nothing in it shows.
Element empty_list(const std::string& advice);

/// The saved replays: to watch, race, hand out or delete. Only the files in sight are read.
class ReplayList : public AppMenu {
public:
    using AppMenu::AppMenu;

    void come_to_top() override { list_files(); }
    void draw(Canvas& canvas) override;
    bool update(double seconds, bool on_top) override;

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    struct Row {
        std::filesystem::path file;
        std::optional<LevelName> level;  ///< Nothing if the file cannot be read.
        std::string result;
        bool is_read = false;
    };

    void list_files();
    void offer(const std::filesystem::path& file);

    std::vector<Row> rows_;
    double since_listed_ = 0;
};

}  // namespace coop
