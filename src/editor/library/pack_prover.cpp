#include "editor/library/pack_prover.hpp"

#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

Standing standing_of(const SolvedText& solved) {
    if (!solved.error.empty()) return Standing::Faulty;
    if (!solved.has_goal) return Standing::NoGoal;
    if (solved.solution.verdict == Verdict::Won) return Standing::Won;
    return solved.solution.verdict == Verdict::Impossible ? Standing::Impossible : Standing::GaveUp;
}

std::filesystem::file_time_type last_saved(const std::filesystem::path& level) {
    std::error_code absent;
    return last_write_time(level, absent);
}

}  // namespace

void PackProver::start(std::vector<std::filesystem::path> levels) {
    stop();
    levels_ = std::move(levels);
}

void PackProver::stop() {
    job_.reset();
    levels_.clear();
    done_ = 0;
}

bool PackProver::update() {
    if (!is_running() || (job_ && !job_->is_done())) return false;
    job_ ? note(job_->take()) : begin_level(levels_[done_]);
    return true;
}

void PackProver::begin_level(const std::filesystem::path& level) {
    const std::filesystem::file_time_type changed = last_saved(level);
    FileContent content = read_file(level);
    const auto known = results_.find(level);
    if (!content.error.empty()) {
        results_[level] = {Standing::Faulty, content.error, "", changed};
    } else if (known != results_.end() && !content.bytes.empty() && known->second.text == content.bytes) {
        known->second.changed = changed;
    } else {
        results_.erase(level);
        in_hand_ = {.text = std::move(content.bytes), .changed = changed};
        job_.emplace(*background_, in_hand_.text);
        return;
    }
    ++done_;
}

void PackProver::note(const SolvedText& solved) {
    in_hand_.standing = standing_of(solved);
    in_hand_.why = solved.error.empty() ? tr(solved.solution.reason) : solved.error;
    if (in_hand_.standing == Standing::Won) in_hand_.ticks = solved.solution.route.size() - 1;
    results_[levels_[done_++]] = std::exchange(in_hand_, {});
    job_.reset();
}

void PackProver::forget_changed() {
    std::erase_if(results_, [](const auto& entry) { return entry.second.changed != last_saved(entry.first); });
}

const ProvedLevel* PackProver::result_of(const std::filesystem::path& level) const {
    const auto found = results_.find(level);
    return found != results_.end() ? &found->second : nullptr;
}

}  // namespace coop
