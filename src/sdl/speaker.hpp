#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <map>
#include <mutex>

#include "app/app.hpp"
#include "sdl/handles.hpp"
#include "sound/effects.hpp"
#include "sound/jukebox.hpp"

namespace coop {

/// Plays the app's sounds and tune through SDL2_mixer. With no audio device it is silent.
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
    struct Clip {
        explicit Clip(const Samples& mono);
        std::vector<std::int16_t> stereo;
        Owned<Mix_Chunk, Mix_FreeChunk> chunk;
    };

    /// Reads it when it is first wanted. Null if it cannot be read.
    const Score* score_of(Tune tune);
    /// SDL calls this on its own thread.
    static void feed_music(void* self, Uint8* stream, int bytes);

    std::filesystem::path tunes_;
    bool open_ = false;
    std::map<Sound, Clip> effects_;
    std::map<Tune, std::optional<Score>> scores_;
    std::vector<std::string> faults_;
    std::mutex jukebox_mutex_;
    Jukebox jukebox_;
};

}  // namespace coop
