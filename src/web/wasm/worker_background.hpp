#pragma once

#include <emscripten/val.h>

#include <map>

#include "editor/background.hpp"

namespace coop {

/// The editor's background work with no threads: page/solver.js solves in a worker.
class WorkerBackground : public Background {
public:
    explicit WorkerBackground(emscripten::val solver) : solver_(std::move(solver)) {}

    std::future<SolvedText> solve(std::string text, std::stop_token stop) override;
    /// A worker could hand a Snapshot over no faster than the page can make one, so this reads at once.
    std::future<std::shared_ptr<const Snapshot>> read(std::string text, std::string file_name) override;

    /// `message` is the worker's, or empty if it failed.
    void finish(int job, const std::string& message);
    /// Call once a frame.
    void drop_stopped();

private:
    struct Job {
        std::stop_token stop;
        std::promise<SolvedText> answer;
    };

    emscripten::val solver_;
    std::map<int, Job> jobs_;
    int next_job_ = 0;
};

}  // namespace coop
