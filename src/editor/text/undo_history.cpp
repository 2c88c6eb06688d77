#include "editor/text/undo_history.hpp"

#include <algorithm>

namespace coop {

void UndoHistory::record(std::string_view before, std::string_view after) {
    if (before == after) return;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    before.remove_prefix(at);
    after.remove_prefix(at);
    const auto [before_end, after_end] = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());

    for (const Step& step : undone_) held_ -= step.cost();
    undone_.clear();
    done_.push_back({at, {before.begin(), before_end.base()}, {after.begin(), after_end.base()}});
    held_ += done_.back().cost();
    for (; held_ > most_bytes_ && done_.size() > 1; done_.pop_front()) held_ -= done_.front().cost();
}

void UndoHistory::undo(std::string& bytes) {
    if (!can_undo()) return;
    const Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    bytes.replace(step.at, step.after.size(), step.before);
}

void UndoHistory::redo(std::string& bytes) {
    if (!can_redo()) return;
    const Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    bytes.replace(step.at, step.before.size(), step.after);
}

}  // namespace coop
