#include "render/camera.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "render/boss_fight.hpp"

namespace coop {
namespace {

constexpr double usual_w = 1024, usual_h = 576;  ///< The view on a desktop.
constexpr double lead_ticks = 32;                ///< It looks this far into the future,
constexpr double most_lead = 0.22;               ///< but by no more than this share of the usual view.
constexpr double lead_ease = 0.035, follow_ease = 0.13;
constexpr double most_lag = 0.36;  ///< No chicken is further than this share of the view from its centre.
constexpr double boss_ease = 0.06, mark_ease = 0.25;
/// Zooming in to hide what lies beyond the level's edge stops when the view is this narrow.
constexpr double narrowest_view = 448;
/// Chickens that have parted keep this share of the usual view round them.
constexpr double room_round_chickens = 0.45;

// Zooms are in sixteenths, so that a tile is a whole number of pixels.
float zoom_for(Box bounds, Rect area, float least_zoom) {
    const double w = to_pixels(bounds.w), h = to_pixels(bounds.h), across = area.w, down = area.h;
    const float whole_level = std::floor(whole_view(bounds, area).zoom * 16) / 16;
    if (is_one_screen(bounds) && whole_level >= least_zoom) return whole_level;
    if (least_zoom < least_play_zoom) return least_zoom;

    const double fair = is_one_screen(bounds) ? 0
                                              : std::max(std::max(across, down) / most_view_length,
                                                         std::sqrt(across * down / most_view_area));
    const double filling = std::min({std::max(across / w, down / h), std::min(across, down) / narrowest_view, 1.0});
    return std::max(least_play_zoom, static_cast<float>(std::ceil(std::max(fair, filling) * 16) / 16));
}

/// The chickens that are in play.
struct Flock {
    WorldPoint low, high;  ///< The corners of the box round their centres.
    WorldPoint heading;    ///< Their mean velocity, as far as it is worth looking along.
    double top_speed = 0;
};

Flock flock_of(const Level& level, const State& state) {
    const bool none_in_play = std::ranges::all_of(state.players, &Player::respawn_blocked);
    Flock flock{.low = {HUGE_VAL, HUGE_VAL}, .high = {-HUGE_VAL, -HUGE_VAL}};
    int count = 0;
    for (const Player& player : state.players) {
        if (player.respawn_blocked && !none_in_play) continue;
        const WorldPoint at = in_pixels(box_of(level, state, player.id).centre());
        WorldPoint velocity = in_pixels(velocity_of(level, state, player.id));
        flock.top_speed = std::max(flock.top_speed, std::hypot(velocity.x, velocity.y));
        // Following every jump would bob the view; a long fall is worth looking down for.
        if (level.mode == Mode::Platform) velocity.y = std::max(0.0, velocity.y - to_pixels(level.tuning.jump)) * 3;
        flock.low = {std::min(flock.low.x, at.x), std::min(flock.low.y, at.y)};
        flock.high = {std::max(flock.high.x, at.x), std::max(flock.high.y, at.y)};
        flock.heading = {flock.heading.x + velocity.x, flock.heading.y + velocity.y};
        ++count;
    }
    flock.heading = {flock.heading.x / count, flock.heading.y / count};
    return flock;
}

/// A step from `from` to `to` that keeps up with a chicken at `speed`, and glides after one that has leapt or left.
double glided(double from, double to, double speed) {
    const double gap = std::abs(to - from), step = speed + std::min(2 + gap / 10, 16.0);
    return gap <= step ? to : from + std::copysign(step, to - from);
}

/// The ways from the chickens' middle to their boss, and to the mark of the attack that is coming.
struct Fight {
    WorldPoint boss, mark;
};

std::optional<Fight> fight_of(const Level& level, const State& state, WorldPoint middle) {
    const ThingId boss = boss_at_hand(level, state);
    if (boss == nothing) return std::nullopt;
    const auto way_to = [&](Vec place) {
        return WorldPoint{to_pixels(place.x) - middle.x, to_pixels(place.y) - middle.y};
    };
    const Attacking now = state_of(state, boss).attacking;
    const bool aims = now.stage == Attacking::Tell || now.stage == Attacking::Strike;
    return Fight{way_to(box_of(level, state, boss).centre()), aims ? way_to(now.mark) : WorldPoint{}};
}

}  // namespace

Camera::Camera(const Level& level, const State& state)
    : bounds_(level.bounds),
      magnification_(static_cast<float>(level.zoom) / whole),
      least_zoom_(is_one_screen(bounds_) && has_a_boss(level) ? least_arena_zoom : least_play_zoom),
      is_shared_(state.players.size() > 1) {
    const Flock flock = flock_of(level, state);
    const auto aim_at = [](double low, double high) {
        return Aim{.low = low, .high = high, .trailing = (low + high) / 2, .apart = high - low};
    };
    now_ = {aim_at(flock.low.x, flock.high.x), aim_at(flock.low.y, flock.high.y)};
    const WorldPoint boss = fight_of(level, state, {now_.x.middle(), now_.y.middle()}).value_or(Fight{}).boss;
    now_.x.boss = boss.x;
    now_.y.boss = boss.y;
    before_ = now_;
}

void Camera::follow(const Level& level, const State& state) {
    const Flock flock = flock_of(level, state);
    before_ = now_;
    // When all have leapt far away, as through a teleporter, a glide would leave them to steer blind.
    const auto have_left = [](const Aim& aim, double low, double high, double usual) {
        return std::max(low - aim.high, aim.low - high) > usual / 2;
    };
    const bool glides = (is_shared_ || state.players.size() > 1) &&
                        !have_left(now_.x, flock.low.x, flock.high.x, usual_w) &&
                        !have_left(now_.y, flock.low.y, flock.high.y, usual_h);
    const auto frame_axis = [&](Aim& aim, double low, double high) {
        constexpr double slack = 96, closing_ease = 0.02;
        aim.low = glides ? glided(aim.low, low, flock.top_speed) : low;
        aim.high = glides ? glided(aim.high, high, flock.top_speed) : high;
        const double apart = aim.high - aim.low, loosest = apart + (state.players.size() > 1 ? slack : 0);
        aim.apart = std::max(apart, std::min(aim.apart, std::lerp(aim.apart, loosest, closing_ease)));
        return aim.low == low && aim.high == high;
    };
    const bool holds_x = frame_axis(now_.x, flock.low.x, flock.high.x);
    const bool holds_y = frame_axis(now_.y, flock.low.y, flock.high.y);
    is_shared_ = state.players.size() > 1 || !holds_x || !holds_y;

    const std::optional<Fight> fight = fight_of(level, state, {now_.x.middle(), now_.y.middle()});
    const WorldPoint velocity = fight ? WorldPoint{} : flock.heading;
    const auto follow_axis = [](Aim& aim, double& wanted_lead, double speed, double usual) {
        const double reach = most_lead * usual, lag = most_lag * usual, target = aim.middle();
        wanted_lead = std::lerp(wanted_lead, std::clamp(speed * lead_ticks, -reach, reach), lead_ease);
        aim.trailing = std::clamp(std::lerp(aim.trailing, target, follow_ease), target - lag, target + lag);
        aim.lead = std::lerp(aim.lead, wanted_lead, follow_ease);
    };
    follow_axis(now_.x, wanted_lead_.x, velocity.x, usual_w);
    follow_axis(now_.y, wanted_lead_.y, velocity.y, usual_h);

    const auto watch = [](Aim& aim, double boss, double mark) {
        aim.boss = std::lerp(aim.boss, boss, boss_ease);
        aim.mark = std::lerp(aim.mark, mark, mark_ease);
    };
    const Fight seen = fight.value_or(Fight{});
    watch(now_.x, seen.boss.x, seen.mark.x);
    watch(now_.y, seen.boss.y, seen.mark.y);
}

float Camera::zoom_to_hold(float usual, float between, Rect area) const {
    // Sprites are rasterised anew at each zoom, so it goes in steps, as large as will still look smooth.
    constexpr double step = 0.985;
    const auto holding = [&](double before, double now, double extent, Fixed bounds) {
        const double apart = std::lerp(before, now, static_cast<double>(between));
        const double needed = std::max(apart + room_round_chickens * extent / usual, apart / (2 * most_lag));
        // There is nothing to see beyond the bounds.
        return extent / std::min(needed, to_pixels(bounds));
    };
    const double zoom = std::min(holding(before_.x.apart, now_.x.apart, area.w, bounds_.w),
                                 holding(before_.y.apart, now_.y.apart, area.h, bounds_.h));
    // A level of one screen can always be shown whole.
    const double least = std::min({double{least_arena_zoom}, area.w / one_screen_w, area.h / one_screen_h});
    if (zoom >= usual || least >= usual) return usual;
    const double steps = std::ceil(std::log(zoom / usual) / std::log(step));
    return static_cast<float>(std::max(least, usual * std::pow(step, steps)));
}

View Camera::view(float between, Rect area) const {
    const float usual_zoom = std::max(1.F, std::round(zoom_for(bounds_, area, least_zoom_) * magnification_ * 16)) / 16;
    const float zoom = zoom_to_hold(usual_zoom, between, area);
    const auto centre_on = [&](Axis axis, Aim before, Aim now, double extent, double usual) {
        const double low = to_pixels(bounds_.low(axis)) + extent / 2, high = to_pixels(bounds_.high(axis)) - extent / 2;
        if (low >= high) return (low + high) / 2;
        const auto centre_of = [&](Aim aim) {
            // A narrow view looks further ahead, to give as much warning as it can.
            double wanted = aim.trailing + aim.lead * std::clamp(usual / extent, 1.0, 2.0) + aim.boss / 2;
            // What matters most comes last.
            const double mark = aim.middle() + aim.mark, lag = most_lag * extent;
            const double play = std::max(0.0, lag - (aim.high - aim.low) / 2);
            wanted = std::clamp(wanted, mark - lag, mark + lag);
            wanted = std::clamp(wanted, aim.middle() - play, aim.middle() + play);
            return std::clamp(wanted, low, high);
        };
        return std::lerp(centre_of(before), centre_of(now), static_cast<double>(between));
    };
    return centred_view({centre_on(Axis::X, before_.x, now_.x, area.w / zoom, usual_w),
                         centre_on(Axis::Y, before_.y, now_.y, area.h / zoom, usual_h)},
                        zoom, area);
}

}  // namespace coop
