#include "web/wasm/worker_background.hpp"

#include "editor/text/snapshot.hpp"
#include "web/solver_message.hpp"

namespace coop {

std::future<SolvedText> WorkerBackground::solve(std::string text, std::stop_token stop) {
    const int id = next_job_++;
    solver_.call<void>("start", id, text);
    return (jobs_[id] = {std::move(stop)}).answer.get_future();
}

std::future<std::shared_ptr<const Snapshot>> WorkerBackground::read(std::string text, std::string file_name) {
    std::promise<std::shared_ptr<const Snapshot>> answer;
    answer.set_value(std::make_shared<const Snapshot>(text, file_name));
    return answer.get_future();
}

void WorkerBackground::finish(int job, const std::string& message) {
    const SolvedText failed{.solution = {.reason = "the browser could not run the solver"}};
    if (const auto done = jobs_.extract(job))
        done.mapped().answer.set_value(message.empty() ? failed : from_message(message));
}

void WorkerBackground::drop_stopped() {
    std::erase_if(jobs_, [this](const auto& entry) {
        const auto& [id, job] = entry;
        if (job.stop.stop_requested()) solver_.call<void>("stop", id);
        return job.stop.stop_requested();
    });
}

}  // namespace coop
