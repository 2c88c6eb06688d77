// The only place where the editor starts threads.
#include <mutex>
#include <vector>

#include "editor/background.hpp"
#include "editor/snapshot.hpp"

namespace coop {
namespace {

class ThreadedBackground : public Background {
public:
    std::future<SolvedText> solve(std::string text, std::stop_token stop) override {
        return launch<SolvedText>([this, text = std::move(text), stop = std::move(stop)] {
            const std::scoped_lock turn(solving_);
            return stop.stop_requested() ? SolvedText{} : solve_text(text, stop);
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

std::shared_ptr<Background> threaded_background() { return std::make_shared<ThreadedBackground>(); }

}  // namespace coop
