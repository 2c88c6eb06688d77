#include "sdl/speaker.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

constexpr int effect_channels = 16, buffer_samples = 512;

std::int16_t sixteen_bit(float sample) { return static_cast<std::int16_t>(std::clamp(sample, -1.F, 1.F) * 32767); }

}  // namespace

Speaker::Clip::Clip(const Samples& mono) {
    for (const std::int16_t sample : mono) stereo.insert(stereo.end(), 2, sample);
    chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(stereo.data()),
                                  static_cast<Uint32>(stereo.size() * sizeof(stereo[0]))));
}

Speaker::Speaker(std::filesystem::path tunes)
    : tunes_(std::move(tunes)),
      open_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_samples, nullptr, 0) == 0) {
    if (!open_) return;
    Mix_AllocateChannels(effect_channels);
    Mix_HookMusic(feed_music, this);
}

Speaker::~Speaker() {
    if (!open_) return;
    Mix_HookMusic(nullptr, nullptr);
    effects_.clear();
    Mix_CloseAudio();
}

void Speaker::play(const AudioOutput& audio) {
    if (!open_) return;
    for (const Sound sound : audio.sounds) {
        if (!effects_.contains(sound)) effects_.try_emplace(sound, synthesise(sound));
        Mix_Chunk* chunk = effects_.at(sound).chunk.get();
        Mix_VolumeChunk(chunk, MIX_MAX_VOLUME * audio.effects_volume / 100);
        Mix_PlayChannel(-1, chunk, 0);
    }

    const Score* score = audio.tune ? score_of(*audio.tune) : nullptr;
    const std::scoped_lock lock(jukebox_mutex_);
    jukebox_.play(score);
    jukebox_.set_volume(audio.paused ? 0 : static_cast<float>(audio.music_volume) / 100);
}

std::vector<std::string> Speaker::take_faults() { return std::exchange(faults_, {}); }

const Score* Speaker::score_of(Tune tune) {
    auto [entry, is_new] = scores_.try_emplace(tune);
    std::optional<Score>& score = entry->second;
    if (is_new) {
        const std::filesystem::path path = tunes_ / (std::string(name_of(tune)) + ".tune");
        const FileContent file = read_file(path);
        try {
            if (!file.error.empty()) throw std::runtime_error(file.error);
            score = read_score(file.bytes);
        } catch (const std::runtime_error& error) {
            faults_.push_back(tr("Cannot play {file}: {error}", {{"file", path.string()}, {"error", error.what()}}));
        }
    }
    return score ? &*score : nullptr;
}

void Speaker::feed_music(void* self, Uint8* stream, int bytes) {
    Speaker& speaker = *static_cast<Speaker*>(self);
    const std::scoped_lock lock(speaker.jukebox_mutex_);
    auto* out = reinterpret_cast<std::int16_t*>(stream);
    std::array<Stereo, buffer_samples> buffer;
    for (std::size_t left = static_cast<std::size_t>(bytes) / (2 * sizeof(*out)); left > 0;) {
        const std::span<Stereo> samples(buffer.data(), std::min(left, buffer.size()));
        speaker.jukebox_.fill(samples);
        for (const Stereo sample : samples) {
            *out++ = sixteen_bit(sample.left);
            *out++ = sixteen_bit(sample.right);
        }
        left -= samples.size();
    }
}

}  // namespace coop
