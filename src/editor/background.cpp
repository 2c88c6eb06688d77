#include "editor/background.hpp"

#include <algorithm>
#include <mutex>
#include <new>
#include <vector>

#include "editor/text/snapshot.hpp"
#include "language/translate.hpp"
#include "levels/level_file.hpp"
#include "saves/pack/proof.hpp"
#include "solver/reasons.hpp"

namespace coop {
namespace {

class ThreadedBackground : public Background {
public:
    std::future<SolvedText> solve(LevelToSolve level, std::stop_token stop) override {
        return launch<SolvedText>([this, level = std::move(level), stop = std::move(stop)] {
            const std::scoped_lock turn(solving_);
            return stop.stop_requested() ? SolvedText{} : solve_text(level, stop);
        });
    }

    std::future<std::shared_ptr<const Snapshot>> read(std::string text, std::string file_name) override {
        return launch<std::shared_ptr<const Snapshot>>([text = std::move(text), file_name = std::move(file_name)] {
            return std::make_shared<const Snapshot>(text, file_name);
        });
    }

private:
    /// A future from `std::async` waits for its thread when it is dropped, so those stay here and the caller gets
    /// another.
    template <class Result, class Work>
    std::future<Result> launch(Work work) {
        std::erase_if(threads_, has_arrived<void>);
        std::packaged_task<Result()> task(std::move(work));
        std::future<Result> result = task.get_future();
        threads_.push_back(std::async(std::launch::async, [task = std::move(task)]() mutable {
            std::packaged_task<Result()> own = std::move(task);  // So that its text is freed as soon as it ends.
            own();
        }));
        return result;
    }

    std::mutex solving_;  ///< A search waits for the one before it to stop, so that their memory does not add up.
    std::vector<std::future<void>> threads_;  ///< Last, so that they end before what they use.
};

}  // namespace

LevelToSolve with_proof(std::string text, const std::filesystem::path& file) {
    return {std::move(text), read_ordinary_file(proof_name(file)).bytes};
}

SolvedText solve_text(const LevelToSolve& level, const std::stop_token& stop) {
    constexpr std::size_t search_memory = std::size_t{192} << 20;
    SolvedText solved;
    try {
        const Loaded loaded = parse_level(level.text, "level.toml");
        if (!loaded.ok()) {
            const Diagnostic& error = first_error(loaded.diagnostics);
            solved.error = tr("Line {line}: {message}", {{"line", error.source.line}, {"message", error.message}});
        }
        if (!loaded.level) return solved;
        solved.has_goal = loaded.level->goal != Goal::None && loaded.level->goal != Goal::Endless;
        solved.solution =
            solve(*loaded.level,
                  {.memory = search_memory, .cancel = stop, .try_first = read_proof({}, {.bytes = level.proof}).keys});
    } catch (const std::bad_alloc&) {
        solved.solution = {.reason = no_win::out_of_memory};  // A crash here would lose the author's work.
    }
    return solved;
}

bool BackgroundSolver::follow(const std::shared_ptr<const Snapshot>& snapshot, const std::filesystem::path& file,
                              double seconds) {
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
        job_.emplace(*background_, with_proof(wanted_->text, file));
    return news;
}

std::shared_ptr<Background> threaded_background() { return std::make_shared<ThreadedBackground>(); }

}  // namespace coop
