#include "sdl/speaker.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

constexpr int buffer_samples = 512;

std::int16_t sixteen_bit(float sample) { return static_cast<std::int16_t>(std::clamp(sample, -1.F, 1.F) * 32767); }

}  // namespace

Speaker::Speaker(std::filesystem::path tunes) : tunes_(std::move(tunes)) {
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = buffer_samples,
                               .callback = mix,
                               .userdata = this};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const AudioOutput& audio) {
    if (device_ == 0) return;
    for (const Sound sound : audio.sounds) {
        if (!effects_.contains(sound)) effects_.emplace(sound, synthesise(sound));
    }
    const Score* score = audio.tune ? score_of(*audio.tune) : nullptr;

    const std::scoped_lock lock(mutex_);
    for (const Sound sound : audio.sounds) {
        const auto voice = std::ranges::find_if(voices_, [](const Voice& each) { return each.rest.empty(); });
        if (voice != voices_.end()) *voice = {effects_.at(sound), static_cast<float>(audio.effects_volume) / 100};
    }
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

void Speaker::mix(void* self, Uint8* stream, int bytes) {
    Speaker& speaker = *static_cast<Speaker*>(self);
    const std::scoped_lock lock(speaker.mutex_);
    auto* out = reinterpret_cast<std::int16_t*>(stream);
    std::array<Stereo, buffer_samples> buffer;
    for (std::size_t left = static_cast<std::size_t>(bytes) / (2 * sizeof(*out)); left > 0;) {
        const std::span<Stereo> samples(buffer.data(), std::min(left, buffer.size()));
        speaker.jukebox_.fill(samples);
        for (const Stereo sample : samples) {
            float effects = 0;
            for (Voice& voice : speaker.voices_) {
                if (voice.rest.empty()) continue;
                effects += static_cast<float>(voice.rest.front()) / 32767 * voice.volume;
                voice.rest = voice.rest.subspan(1);
            }
            *out++ = sixteen_bit(sample.left + effects);
            *out++ = sixteen_bit(sample.right + effects);
        }
        left -= samples.size();
    }
}

}  // namespace coop
