#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "game/tunes.hpp"
#include "sound/jukebox.hpp"

namespace coop {

/// The app's tune as blocks of samples, which the page queues a little ahead of their time.
class MusicStream {
public:
    /// `tunes` is the folder of .tune files.
    explicit MusicStream(std::filesystem::path tunes) : tunes_(std::move(tunes)) {}

    void play(std::optional<Tune> tune) { tune_ = tune; }

    /// Valid until the next call. It is empty once the last tune has faded out, so that silence costs nothing.
    std::span<const Stereo> next(std::size_t samples);

private:
    const Score& score_of(Tune tune);

    std::filesystem::path tunes_;
    std::optional<Tune> tune_;
    std::map<Tune, Score> scores_;
    Jukebox jukebox_;
    std::vector<Stereo> block_;
    float fading_seconds_ = 0;
};

}  // namespace coop
