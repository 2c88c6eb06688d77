#pragma once

#include <SDL_mixer.h>

#include <map>

#include "app/frame.hpp"
#include "sdl/handles.hpp"
#include "sound/effects.hpp"

namespace coop {

/// Plays the app's sounds and tune through SDL2_mixer. With no audio device it is silent.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const AudioOutput& audio);

private:
    struct Clip {
        explicit Clip(Samples made);
        Samples samples;
        Owned<Mix_Chunk, Mix_FreeChunk> chunk;
    };

    bool open_ = false;
    std::map<Sound, Clip> effects_;
    std::optional<Mode> world_;
    std::optional<Clip> tune_;
};

}  // namespace coop
