#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <mutex>
#include <span>

#include "app/app.hpp"
#include "sdl/handles.hpp"
#include "sound/effects.hpp"
#include "sound/jukebox.hpp"

namespace coop {

/// Plays the app's sounds and tune. With no audio device it is silent.
class Speaker {
public:
    /// `tunes` is the folder of .tune files.
    explicit Speaker(std::filesystem::path tunes);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const AudioOutput& audio);

    /// Why a tune is silent, once for each.
    std::vector<std::string> take_faults();

private:
    /// An effect as it plays. It is free once nothing is left.
    struct Voice {
        std::span<const std::int16_t> rest;
        float volume = 0;
    };

    /// Reads it when it is first wanted. Null if it cannot be read.
    const Score* score_of(Tune tune);
    /// SDL calls this on its own thread.
    static void mix(void* self, Uint8* stream, int bytes);

    std::filesystem::path tunes_;
    std::map<Sound, Samples> effects_;
    std::map<Tune, std::optional<Score>> scores_;
    std::vector<std::string> faults_;
    std::mutex mutex_;  ///< Guards the next two.
    Jukebox jukebox_;
    std::array<Voice, 16> voices_;
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace coop
