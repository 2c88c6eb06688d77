#include "editor/background_solver.hpp"

namespace coop {
namespace {

constexpr double seconds_before_solving = 0.4;
constexpr std::size_t search_memory = std::size_t{192} << 20;

}  // namespace

bool BackgroundSolver::follow(const std::shared_ptr<const Snapshot>& snapshot, double seconds) {
    bool news = snapshot != wanted_;
    if (news) {
        wanted_ = snapshot;
        quiet_seconds_ = 0;
        solution_.reset();
        thread_.request_stop();
    }
    if (thread_.joinable() && finished_) {
        const bool stale = thread_.get_stop_token().stop_requested();
        thread_.join();
        searched_.reset();
        if (!stale) solution_ = std::move(found_);
        news |= !stale;
    }
    quiet_seconds_ += seconds;
    if (wanted_ && !solution_ && !thread_.joinable() && quiet_seconds_ >= seconds_before_solving) start_search();
    return news;
}

void BackgroundSolver::start_search() {
    searched_ = wanted_;
    finished_ = false;
    thread_ = std::jthread([this](const std::stop_token& stop) {
        try {
            found_ = solve(searched_->level, {.memory = search_memory, .stop = stop});
        } catch (const std::bad_alloc&) {
            found_ = {.reason = "the solver ran out of memory"};  // A crash here would lose the author's work.
        }
        finished_ = true;
    });
}

}  // namespace coop
