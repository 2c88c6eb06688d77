// What a level is being played as. PlayScreen runs the ticks, and asks its mode about everything else.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/replays/race.hpp"
#include "editor/workshop.hpp"
#include "run/timeline.hpp"

namespace coop {

class PlayScreen;

/// Where the results lead after a win.
struct WayOn {
    std::string label;  ///< Of its button. Empty if there is no way on.
    std::function<void()> go;
    bool is_way_out = false;  ///< It only closes the level, so no other button need do that.
    std::string news;         ///< What the win has opened.
};

/// On its own it records nothing and leads nowhere. Packs, the coin rush and world runs each have a mode in their
/// folder.
class PlayMode {
public:
    explicit PlayMode(bool waits = true) : waits(waits) {}
    virtual ~PlayMode() = default;

    // What is played.
    virtual Loaded load(const std::filesystem::path& path) const { return load_level(path); }
    /// Where the other files that the level names are to be found.
    virtual std::filesystem::path folder() const { return {}; }
    virtual std::shared_ptr<const Level> level_for_run(std::shared_ptr<const Level> level) { return level; }
    /// Where runs begin, or null for the level's start.
    virtual const State* first_state() const { return nullptr; }
    /// How many it takes, where that is more than the level says.
    virtual std::size_t least_players() const;
    /// The level has been replaced during a run.
    virtual void level_changed() { rival.reset(); }
    virtual Subject subject(PlayScreen& play) const;

    /// The keys of the author's win, which is the gold ghost. Empty if there is none.
    virtual std::vector<KeyRun> proof(const PlayScreen& /*play*/) const { return {}; }

    // What is recorded.
    /// The level's key in the player's progress, or an empty string to set no record there.
    virtual std::string record_id(const PlayScreen& /*play*/) const { return {}; }
    /// After each tick in which the game was being played.
    virtual void after_tick(const PlayScreen& /*play*/) {}
    virtual void after_frame(const PlayScreen& /*play*/) {}
    /// Given each fair run when it ends, and an endless one whenever it might be cut short.
    virtual void save(const Timeline& /*run*/, bool /*assisted*/) {}
    /// In place of the level's record.
    virtual std::optional<std::int64_t> score_to_beat() const { return std::nullopt; }

    // What is shown, and what comes next.
    /// Whether the player has yet to win this level of the campaign, and so is spared its clock, ghost and medals.
    virtual bool is_first_visit(const PlayScreen& /*play*/) const { return false; }
    virtual void draw(Canvas& /*canvas*/, const PlayScreen& /*play*/) const {}
    virtual void show_results(PlayScreen& play);
    virtual WayOn way_on(PlayScreen& /*play*/) const { return {}; }
    virtual bool may_skip(const PlayScreen& /*play*/) const { return false; }
    /// Whether a level that came by link or file may be kept under My levels.
    virtual bool may_keep() const { return !rival; }
    /// Whether leaving goes back to the editor.
    virtual bool is_over_editor() const { return false; }

    const bool waits;            ///< Each run stands at its first tick until a key is pressed.
    std::optional<Rival> rival;  ///< Any mode can be raced. The rival takes the usual ghost's place.
};

/// A level in a file of its own. It leads on to the next in the campaign, or in its group.
class LevelFileMode : public PlayMode {
public:
    using PlayMode::PlayMode;
    std::vector<KeyRun> proof(const PlayScreen& play) const override;
    std::string record_id(const PlayScreen& play) const override;
    bool is_first_visit(const PlayScreen& play) const override;
    WayOn way_on(PlayScreen& play) const override;
    bool may_skip(const PlayScreen& play) const override;
};

/// Marks a level of the campaign as skipped, and goes on from it and the one menu above it.
void skip_level(PlayScreen& play);

std::unique_ptr<PlayMode> test_run_mode(TestRun run);

}  // namespace coop
