#pragma once

#include <deque>
#include <future>
#include <string>
#include <vector>

#include "editor/background.hpp"
#include "editor/text/snapshot.hpp"

namespace coop {

/// Undo and redo. A step keeps only the stretch of bytes that it changed, and the oldest go when they grow too large.
class UndoHistory {
public:
    explicit UndoHistory(std::size_t most_bytes = std::size_t{64} << 20) : most_bytes_(most_bytes) {}

    /// Does nothing if they are the same.
    void record(std::string_view before, std::string_view after);
    void undo(std::string& bytes);
    void redo(std::string& bytes);

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

private:
    struct Step {
        std::size_t at;
        std::string before, after;

        std::size_t cost() const { return sizeof(Step) + before.size() + after.size(); }
    };

    std::deque<Step> done_;
    std::vector<Step> undone_;
    std::size_t most_bytes_, held_ = 0;
};

/// A level being edited. Only its bytes are edited: what is shown and played is read from them, as the game would
/// read the saved file. A large level is read in the background, so that painting does not wait for it.
class Document {
public:
    Document(std::string bytes, std::string file_name);

    const std::string& bytes() const { return file_.bytes; }
    const std::string& file_name() const { return file_name_; }
    /// Goes up with each change.
    std::uint64_t version() const { return version_; }

    // Changes gather into one step of undo until `end_step`.
    void apply(Splices splices);
    void replace(std::string bytes);
    void end_step();
    void cancel_step();

    void undo();
    void redo();
    const UndoHistory& history() const { return history_; }

    /// The snapshot of the present bytes, waiting for it if need be. It is valid until the next call after a change.
    const Snapshot& snapshot();
    /// The latest snapshot that is ready. In a large level it may be a few frames behind.
    const std::shared_ptr<const Snapshot>& shown() const { return shown_; }
    bool is_behind() const { return shown_version_ != version_; }
    /// Call every frame. Returns whether `shown` has changed.
    bool catch_up();

    /// The present map, without waiting for the rest to be read.
    MapGrid map();

    std::shared_ptr<Background> background;  ///< Without one, a large level too is read at once.

private:
    void begin_change();
    void take_bytes(std::string bytes);

    Encoded file_;
    std::string file_name_;
    UndoHistory history_;
    std::optional<std::string> before_step_;
    std::optional<std::size_t> map_begin_;  ///< Where the map starts. An edit above the map clears it.
    std::uint64_t version_ = 0, shown_version_ = 0, coming_version_ = 0;
    std::shared_ptr<const Snapshot> shown_;
    std::future<std::shared_ptr<const Snapshot>> coming_;
};

}  // namespace coop
