#include "game/skills.hpp"

#include "collision/angle.hpp"

namespace coop {
namespace {

/// How many ticks early a press may be and still start a dash.
constexpr std::int32_t dash_grace = 6;

}  // namespace

bool dash(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    Chicken& chicken = tick.state.chicken;
    if (tuning.dash == 0) return false;
    if (chicken.dash_ticks > 0 && --chicken.dash_ticks == 0) tick.report(Happened::DashReady);
    chicken.dash_buffer = tick.intent.action_pressed ? dash_grace + 1 : std::max(0, chicken.dash_buffer - 1);

    const Vec keys{tick.intent.x, tick.intent.y};
    if (!is_dashing(tick.level, tick.state) && keys != Vec{}) chicken.dash_way = keys;
    if (chicken.dash_ticks == 0 && chicken.dash_buffer > 0) {
        chicken.dash_ticks = tuning.dash_time + tuning.dash_rest;
        chicken.dash_buffer = 0;
        chicken.knock = {};
        tick.report(Happened::Dashed, nothing, chicken.dash_way);
    }
    if (!is_dashing(tick.level, tick.state)) return false;
    velocity = {chicken.dash_way.x * tuning.dash, chicken.dash_way.y * tuning.dash};
    return true;
}

void end_dash(const Tick& tick) {
    std::int32_t& ticks = tick.state.chicken.dash_ticks;
    ticks = std::min(ticks, tick.level.tuning.dash_rest);
}

void flap_and_glide(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    Chicken& chicken = tick.state.chicken;
    // A jump from the ground has emptied the buffer.
    if (tick.intent.jump_pressed && chicken.jump_buffer > 0 && chicken.flaps_used < tuning.flaps) {
        velocity.y = -tuning.flap;
        ++chicken.flaps_used;
        chicken.jump_buffer = 0;
        chicken.jumping = false;
        tick.report(Happened::Flapped);
    }
    if (tuning.glide > 0 && tick.intent.jump_held) velocity.y = std::min(velocity.y, tuning.glide);
}

void recoil(const Tick& tick, Vec& velocity) {
    velocity = velocity - pointing(tick.state.chicken.heading, tick.level.tuning.recoil);
}

}  // namespace coop
