#include "web/music.hpp"

#include "platform/disk.hpp"

namespace coop {

std::span<const Stereo> MusicStream::next(std::size_t samples) {
    if (!tune_ && fading_seconds_ <= 0) return {};
    fading_seconds_ = tune_ ? cross_fade_seconds : fading_seconds_ - static_cast<float>(samples) / sample_rate;
    jukebox_.play(tune_ ? &score_of(*tune_) : nullptr);
    block_.resize(samples);
    jukebox_.fill(block_);
    return block_;
}

// The tunes are compiled into the program, so unlike the desktop's they cannot be missing or damaged.
const Score& MusicStream::score_of(Tune tune) {
    if (!scores_.contains(tune))
        scores_.emplace(tune, read_score(read_file(tunes_ / (std::string(name_of(tune)) + ".tune")).bytes));
    return scores_.at(tune);
}

}  // namespace coop
