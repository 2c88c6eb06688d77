// All the work that the editor does between frames. A level's text goes in and a result comes out later, so the work
// can be done by a thread or by a browser's worker, which shares no memory with the page.
#pragma once

#include <chrono>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "editor/text/snapshot.hpp"
#include "solver/solver.hpp"

namespace coop {

struct SolvedText {
    std::string error;     ///< The level's first error, or empty. A draft has one, and is solved all the same.
    bool has_goal = true;  ///< A playground or an endless level has nothing to prove.
    Solution solution;
};

/// The texts of a level and of the replay that proves it, which may be empty.
struct LevelToSolve {
    std::string text, proof;
    friend bool operator==(const LevelToSolve&, const LevelToSolve&) = default;
};

/// `text`, with the proof that lies beside `file`.
LevelToSolve with_proof(std::string text, const std::filesystem::path& file);

/// The work itself, for whatever carries it out.
SolvedText solve_text(const LevelToSolve& level, const std::stop_token& stop);

/// Neither call waits, and nor does dropping a future.
class Background {
public:
    virtual ~Background() = default;

    /// Nobody looks at the result once `stop` has been requested.
    virtual std::future<SolvedText> solve(LevelToSolve level, std::stop_token stop) = 0;

    /// The caller may wait for this one. Where nothing can wait, read the level at once and return a ready future.
    virtual std::future<std::shared_ptr<const Snapshot>> read(std::string text, std::string file_name) = 0;
};

/// A thread for each piece of work. Its destructor waits for them.
std::shared_ptr<Background> threaded_background();

template <class Result>
bool has_arrived(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// One call of `Background::solve`, which is stopped when this is destroyed.
class SolveJob {
public:
    SolveJob(Background& background, LevelToSolve level)
        : result_(background.solve(std::move(level), stop_.get_token())) {}
    ~SolveJob() { stop_.request_stop(); }
    SolveJob(const SolveJob&) = delete;
    SolveJob& operator=(const SolveJob&) = delete;

    bool is_done() const { return has_arrived(result_); }
    /// Call once, when it is done.
    SolvedText take() { return result_.get(); }

private:
    std::stop_source stop_;
    std::future<SolvedText> result_;
};

/// Solves the level in the background once the author has paused, and stops a search that has gone stale.
class BackgroundSolver {
public:
    explicit BackgroundSolver(std::shared_ptr<Background> background) : background_(std::move(background)) {}

    /// Call every frame with the level to solve, or null for none. Returns whether `solution` has changed.
    bool follow(const std::shared_ptr<const Snapshot>& snapshot, const std::filesystem::path& file, double seconds);

    /// The solution for the snapshot last given to `follow`. Null until it is known.
    const Solution* solution() const { return solution_ ? &*solution_ : nullptr; }

private:
    std::shared_ptr<Background> background_;
    std::shared_ptr<const Snapshot> wanted_;
    double quiet_seconds_ = 0;
    std::optional<Solution> solution_;
    std::optional<SolveJob> job_;
};

}  // namespace coop
