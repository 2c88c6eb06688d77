#pragma once

#include <deque>
#include <string>
#include <vector>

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

}  // namespace coop
