#include "sdl/speaker.hpp"

#include <utility>

namespace coop {
namespace {

constexpr int channels = 16, tune_channel = 0, buffer_samples = 512;

int volume(int percent) { return MIX_MAX_VOLUME * percent / 100; }

}  // namespace

Speaker::Clip::Clip(Samples made)
    : samples(std::move(made)),
      chunk(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples.data()),
                              static_cast<Uint32>(samples.size() * sizeof(samples[0])))) {}

Speaker::Speaker()
    : open_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) == 0) {
    if (!open_) return;
    Mix_AllocateChannels(channels);
    Mix_ReserveChannels(1);
}

Speaker::~Speaker() {
    effects_.clear();
    tune_.reset();
    if (open_) Mix_CloseAudio();
}

void Speaker::play(const AudioOutput& audio) {
    if (!open_) return;
    for (const Sound sound : audio.sounds) {
        if (!effects_.contains(sound)) effects_.try_emplace(sound, synthesise(sound));
        Mix_Chunk* chunk = effects_.at(sound).chunk.get();
        Mix_VolumeChunk(chunk, volume(audio.effects_volume));
        Mix_PlayChannel(-1, chunk, 0);
    }

    if (std::exchange(world_, audio.tune) != audio.tune) {
        tune_.reset();
        if (world_) Mix_FadeInChannel(tune_channel, tune_.emplace(synthesise_tune(*world_)).chunk.get(), -1, 400);
    }
    if (!tune_) return;
    Mix_VolumeChunk(tune_->chunk.get(), volume(audio.music_volume));
    audio.paused ? Mix_Pause(tune_channel) : Mix_Resume(tune_channel);
}

}  // namespace coop
