// A pack that the player is making, and the proof that its levels can be won.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/background.hpp"
#include "saves/pack/zip.hpp"

namespace coop {

struct PackDraft {
    std::filesystem::path file;  ///< Empty until it is first saved.
    std::string name, author;
    std::vector<std::string> levels;  ///< Names of files, in the order of play.
    std::string error;                ///< Why `file` could not be read. Such a draft is never saved.
    std::string version, description;
};

/// In the order of their names.
std::vector<PackDraft> pack_drafts_in(const std::filesystem::path& folder);

/// Returns what went wrong, or an empty string.
[[nodiscard]] std::string save_pack_draft(PackDraft& draft, const std::filesystem::path& folder);

/// Follows a level's new name in every draft, or with an empty `to` takes the level out of them.
[[nodiscard]] std::string rename_in_pack_drafts(const std::filesystem::path& folder, const std::string& from,
                                                const std::string& to);

/// The zip of a draft whose levels have those texts, with the proofs that lie beside them in `folder`.
FileContent zip_pack_draft(const PackDraft& draft, std::span<const std::string> texts,
                           const std::filesystem::path& folder);

/// What is known of one level. The worst comes last.
enum class Standing : std::uint8_t { Won, NoGoal, GaveUp, Impossible, Faulty };

struct ProvedLevel {
    Standing standing = Standing::Faulty;
    std::string why;      ///< The error, or the solver's reason.
    LevelToSolve source;  ///< Exactly what was proved.
    std::filesystem::file_time_type changed;
    std::size_t ticks = 0;  ///< Of the solver's win.
};

/// Solves levels one after another in the background. A level whose text and proof have not changed is not solved
/// again.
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
