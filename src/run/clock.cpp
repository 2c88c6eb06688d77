#include "run/clock.hpp"

#include <algorithm>
#include <cmath>

#include "game/units.hpp"

namespace coop {

void Clock::run(double seconds, double speed, const ReadTime& now, const std::function<void()>& tick) {
    constexpr double rounding = 1e-9;  // Rounding errors must not leave frames just short of a tick.
    const double passed = std::max(0.0, seconds * ticks_per_second);
    accumulator_ += std::min(passed, double{most_ticks_a_frame}) * speed;
    const int due = static_cast<int>(accumulator_ + rounding);

    const double began = now();
    double spent = 0;
    int ran = 0;
    while (ran < due && (ran == 0 || spent + spent / ran <= most_seconds_of_ticks)) {
        tick();
        ++ran;
        spent = now() - began;
    }
    // A frame that is cut short shows its last tick whole. A remainder would differ each time, and make motion uneven.
    accumulator_ = ran < due ? 1 : std::max(0.0, accumulator_ - due);
    // When a frame lasts about a tick, the remainder would stay wherever it happened to be. Near 0 that would hide a
    // key's tick until the frame after, and leave some frames with no tick at all.
    if (ran == due && std::abs(passed * speed - 1) < 0.1) accumulator_ += (settled_remainder - accumulator_) / 64;

    ++tally_.frames;
    const bool late = ran < due || passed > most_ticks_a_frame || spent > most_seconds_of_ticks;
    tally_.late_frames += late ? 1 : 0;
    tally_.seconds += seconds;
    tally_.seconds_in_ticks += spent;
    tally_.ticks_wanted += passed * speed;
    tally_.ticks_run += ran;
    judge_speed();
}

void Clock::judge_speed() {
    constexpr int fewest_frames = 3;
    if (tally_.seconds < 1 || tally_.frames < fewest_frames) return;
    // It takes more to end a slowdown than to stay out of one, so that its notice does not flicker.
    const double enough = slowdown_ ? 0.97 : 0.9;
    const bool slow = 2 * tally_.late_frames > tally_.frames && tally_.ticks_run < enough * tally_.ticks_wanted;
    const bool ticks_to_blame =
        tally_.seconds_in_ticks > std::min(tally_.seconds / 2, tally_.ticks_run / ticks_per_second);
    slowdown_.reset();
    if (slow) slowdown_ = {tally_.ticks_run / tally_.ticks_wanted, ticks_to_blame};
    tally_ = {};
}

}  // namespace coop
