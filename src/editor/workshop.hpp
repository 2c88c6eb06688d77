// What the editor, My levels and the pack maker need from the program round them.
#pragma once

#include "editor/background.hpp"
#include "editor/library/level_files.hpp"
#include "levels/level_file.hpp"
#include "ui/shell.hpp"

namespace coop {

/// What the editor hands over with a level to try. The editor outlives the run.
struct TestRun {
    std::optional<State> from;  ///< Where runs begin, if not at the level's start.
    std::vector<Vec>& trail;    ///< To be kept as the chicken's path.
    /// To be told the time of each win that a player could match: from the start, with no assist and no help from the
    /// lab.
    std::function<void(std::int32_t ticks)> won;
    Screen& editor;
};

class Workshop : public Shell {
public:
    using Shell::Shell;

    virtual void open_test_run(Loaded level, TestRun run) = 0;
    /// Copies a link to the level that is showing, or says why it cannot.
    virtual void copy_shown_link() = 0;

    /// Each of these is empty if the player has no folder.
    std::filesystem::path recovery_folder() const { return profile.subfolder("recovery"); }
    std::filesystem::path pack_drafts_folder() const { return profile.subfolder("pack-drafts"); }
    /// It holds what arrived with no file. Such a level is not one of the player's own, and a browser does not store
    /// it.
    std::filesystem::path held_folder() const { return profile.subfolder("opened"); }
    bool is_held(const std::filesystem::path& path) const {
        return !held_folder().empty() && lies_within(path, held_folder());
    }

    /// Solves and reads levels between frames.
    std::shared_ptr<Background> background = threaded_background();
};

using WorkshopMenu = Within<Menu, Workshop>;

}  // namespace coop
