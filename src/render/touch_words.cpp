#include "render/touch_words.hpp"

#include <array>
#include <atomic>

#include "language/translate.hpp"

namespace coop {
namespace {

std::atomic<bool> touch_words_on = false;

constexpr auto all_touch_wordings = std::to_array<TouchWording>({
    {"Walk with the arrows or WASD. Pick up coins on the way to the coop.",
     // Translators: Dash, Jump, Drop, Fly, Brake and Throw are the buttons of a touch screen.
     translatable("Walk with the round pad. Pick up coins on the way to the coop.")},
    {"Press Space to dash. A dash bursts hay bales.", translatable("Tap Dash. A dash bursts hay bales.")},
    {"Walk at the hay and press Space.", translatable("Walk at the hay and tap Dash.")},
    {"Quick coins multiply, and keep the hawk asleep. Dash through a fox with Space for 20.",
     translatable("Quick coins multiply, and keep the hawk asleep. Dash through a fox for 20.")},
    {"Space dashes. There is more to try through the gap at the bottom left.",
     translatable("Try a dash. There is more to try through the gap at the bottom left.")},
    {"Press down to drop through a ledge.", translatable("Tap Drop to go through a ledge.")},
    {"Nothing to win: try everything. Space jumps, and Down drops through a ledge.",
     translatable("Nothing to win: try everything. Tap Drop to go through a ledge.")},
    {"Up flies forward, left and right turn, and down brakes.",
     translatable("Hold Fly to go forward. Left and right turn.")},
    {"Up thrusts, left and right turn, down brakes, Space throws an egg. Try everything!",
     translatable("Hold Fly to go forward. Left and right turn.")},
    {"Space throws an egg the way you face.", translatable("Tap Throw to send an egg the way you face.")},
    {"Space throws an egg. Each throw pushes you back a little.",
     translatable("Each egg that you throw pushes you back a little.")},
    {"Turn your back to the wind, then tap Space quickly.",
     translatable("Turn your back to the wind, then tap Throw quickly.")},
    {"Walk on to the coin and get 100 points from it. Use the arrow keys, or hold the pointer where the chicken should "
     "go.",
     translatable("Walk on to the coin and get 100 points from it. Hold a finger where the chicken should go.")},
    {"Now make the shadows overlap on both axes. You can drag either box, or use the arrow keys.",
     translatable("Now make the shadows overlap on both axes. You can drag either box.")},
});

}  // namespace

void use_touch_words(bool on) { touch_words_on = on; }
bool has_touch_words() { return touch_words_on; }

std::span<const TouchWording> touch_wordings() { return all_touch_wordings; }

}  // namespace coop
