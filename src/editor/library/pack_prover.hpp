#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "editor/background.hpp"

namespace coop {

/// What is known of one level. The worst comes last.
enum class Standing : std::uint8_t { Won, NoGoal, GaveUp, Impossible, Faulty };

struct ProvedLevel {
    Standing standing = Standing::Faulty;
    std::string why;   ///< The error, or the solver's reason.
    std::string text;  ///< Exactly what was proved.
    std::filesystem::file_time_type changed;
    std::size_t ticks = 0;  ///< Of the solver's win.
};

/// Solves levels one after another in the background. A level whose text has not changed is not solved again.
class PackProver {
public:
    explicit PackProver(std::shared_ptr<Background> background) : background_(std::move(background)) {}

    void start(std::vector<std::filesystem::path> levels);
    /// Keeps what has been found so far.
    void stop();
    /// Call every frame. It reads at most one file. Returns whether there is news.
    bool update();
    /// Drops what is known of files that have been saved since.
    void forget_changed();

    bool is_running() const { return done_ < levels_.size(); }
    std::size_t done() const { return done_; }
    /// Null if nothing is known.
    const ProvedLevel* result_of(const std::filesystem::path& level) const;

private:
    void begin_level(const std::filesystem::path& level);
    void note(const SolvedText& solved);

    std::shared_ptr<Background> background_;
    std::vector<std::filesystem::path> levels_;
    std::size_t done_ = 0;
    std::map<std::filesystem::path, ProvedLevel> results_;
    ProvedLevel in_hand_;
    std::optional<SolveJob> job_;
};

}  // namespace coop
