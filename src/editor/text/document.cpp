#include "editor/text/document.hpp"

#include <algorithm>
#include <utility>

namespace coop {
namespace {

/// Up to these sizes a level is read in a small part of a frame.
constexpr std::size_t most_things_at_once = 3'000, most_bytes_at_once = 40'000;

std::shared_ptr<const Snapshot> read_bytes(const std::string& bytes, const std::string& file_name) {
    return std::make_shared<const Snapshot>(bytes, file_name);
}

}  // namespace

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

Document::Document(std::string bytes, std::string file_name) : file_name_(std::move(file_name)) {
    take_bytes(std::move(bytes));
    snapshot();
}

void Document::take_bytes(std::string bytes) {
    file_.decoded = decode(bytes);
    file_.bytes = std::move(bytes);
    map_begin_.reset();
    ++version_;
}

void Document::begin_change() {
    if (!before_step_) before_step_ = file_.bytes;
}

void Document::apply(Splices splices) {
    if (splices.empty()) return;
    if (std::ranges::min_element(splices, {}, &Splice::begin)->begin <= map_begin_) map_begin_.reset();
    Encoded changed = spliced(file_, std::move(splices));
    if (changed.bytes == file_.bytes) return;
    begin_change();
    file_ = std::move(changed);
    ++version_;
}

void Document::replace(std::string bytes) {
    begin_change();
    take_bytes(std::move(bytes));
}

void Document::end_step() {
    if (before_step_) history_.record(*std::exchange(before_step_, {}), file_.bytes);
}

void Document::cancel_step() {
    if (before_step_) take_bytes(*std::exchange(before_step_, {}));
}

void Document::undo() {
    end_step();
    if (!history_.can_undo()) return;
    history_.undo(file_.bytes);
    take_bytes(std::move(file_.bytes));
}

void Document::redo() {
    end_step();
    if (!history_.can_redo()) return;
    history_.redo(file_.bytes);
    take_bytes(std::move(file_.bytes));
}

const Snapshot& Document::snapshot() {
    if (is_behind()) {
        shown_ = coming_.valid() && coming_version_ == version_ ? coming_.get() : read_bytes(file_.bytes, file_name_);
        shown_version_ = version_;
    }
    map_begin_ = shown_->map_begin;
    return *shown_;
}

bool Document::catch_up() {
    const std::uint64_t before = shown_version_;
    if (has_arrived(coming_)) {
        std::shared_ptr<const Snapshot> ready = coming_.get();
        if (coming_version_ > shown_version_) shown_ = std::move(ready);
        shown_version_ = std::max(shown_version_, coming_version_);
    }
    const bool is_small =
        shown_->level.things.size() <= most_things_at_once && file_.bytes.size() <= most_bytes_at_once;
    if (is_small || !background) {
        snapshot();
    } else if (is_behind() && !coming_.valid()) {
        coming_version_ = version_;
        coming_ = background->read(file_.bytes, file_name_);
    }
    return shown_version_ != before;
}

MapGrid Document::map() {
    if (!map_begin_) snapshot();
    return map_begin_ ? MapGrid(file_.decoded.text, *map_begin_) : MapGrid{};
}

}  // namespace coop
