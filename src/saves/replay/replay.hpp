// A replay: a level with every default resolved, a first state, keys, and hashes to check the run against.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "game/step.hpp"
#include "levels/lesson/mistake.hpp"

namespace coop {

/// A replay keeps a hash for each second of play, and one for its last tick.
constexpr std::int32_t ticks_between_hashes = ticks_per_second;

struct Checksum {
    std::int32_t tick;
    std::uint64_t hash;
    friend bool operator==(Checksum, Checksum) = default;
};

struct Replay {
    Level level;
    State first;
    std::vector<KeyRun> keys;
    std::vector<Checksum> hashes;  ///< In order of tick.
    int speed = 100;               ///< The lowest game speed used, per cent.
    Mistake mistake = Mistake::None;
    std::optional<std::int64_t> score;  ///< Of a run played for score, so that it can be ranked without being played.
};

std::string format_replay(const Replay& replay);

/// Returns what went wrong, or an empty string.
[[nodiscard]] std::string write_replay(const std::filesystem::path& path, const Replay& replay);

struct LoadedReplay {
    std::optional<Replay> replay;
    std::string error;   ///< Why there is none.
    bool newer = false;  ///< The file is from a later release.
};

/// Whether the text begins as a replay does. It may still be damaged.
bool is_replay(std::string_view text);

LoadedReplay parse_replay(std::string_view text);
LoadedReplay load_replay(const std::filesystem::path& path);

/// Where a replay first stops matching today's rules: some time after `agreed`, and by `differs`.
struct Divergence {
    std::int32_t agreed, differs;
};

struct Verified {
    State last;
    std::uint64_t checks = 0;
    std::optional<Divergence> divergence;
};

using StepFunction = std::function<void(const Level&, State&, Keys, Scratch&)>;

/// Plays a replay and checks its hashes, a slice at a time. The replay must outlive it.
class Playback {
public:
    explicit Playback(const Replay& replay, StepFunction rules = {});

    /// Plays on for about that much work, counted in boxes moved or tested. Returns whether it has reached the end.
    bool play(std::uint64_t work);
    const Verified& result() const { return result_; }

private:
    void compare_hash();

    const Replay& replay_;
    StepFunction rules_;
    Verified result_;
    Scratch scratch_;
    std::size_t next_run_ = 0, next_hash_ = 0;
    KeyRun left_{key::none, 0};  ///< What remains of the run of keys that is being played.
    std::int32_t agreed_;
};

/// Plays the whole replay through `rules`, or else the game's `step`. For one with a mistake, only the lab has those:
/// see `verify_by_its_rules`.
Verified verify_replay(const Replay& replay, const StepFunction& rules = {});

}  // namespace coop
