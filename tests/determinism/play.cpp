// Plays a level with many kinds of thing in each mode, and prints one hash of every state on the way.
#include <cinttypes>
#include <cstdio>

#include "game/random_scene.hpp"

int main() {
    using namespace coop;
    std::uint64_t sum = 0;
    Dice dice(1);
    for (const Mode mode : {Mode::Walk, Mode::Platform, Mode::Fly}) {
        for (const Edges edges : {Edges::Clamp, Edges::Wrap, Edges::Pit}) {
            Game game(busy_level(mode, edges));
            for (const Keys keys : random_keys(dice, 300)) sum = sum * 31 + hash(game.hold(keys).state);
        }
    }
    std::printf("%016" PRIx64 "\n", sum);
}
