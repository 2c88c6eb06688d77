#include "editor/background_solver.hpp"

namespace coop {

bool BackgroundSolver::follow(const std::shared_ptr<const Snapshot>& snapshot, double seconds) {
    constexpr double seconds_before_solving = 0.4;
    bool news = snapshot != wanted_;
    if (news) {
        wanted_ = snapshot;
        quiet_seconds_ = 0;
        solution_.reset();
        job_.reset();
    }
    if (job_ && job_->is_done()) {
        solution_ = job_->take().solution;
        job_.reset();
        news = true;
    }
    quiet_seconds_ += seconds;
    if (wanted_ && !solution_ && !job_ && quiet_seconds_ >= seconds_before_solving)
        job_.emplace(*background_, wanted_->text);
    return news;
}

}  // namespace coop
