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
constexpr double most_lag = 0.36;  ///< The chicken is never further than this share of the view from its centre.
constexpr double boss_ease = 0.06, mark_ease = 0.25;
/// Zooming in to hide what lies beyond the level's edge stops when the view is this narrow.
constexpr double narrowest_view = 448;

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

/// The ways from a chicken to its boss, and to the mark of the attack that is coming.
struct Fight {
    WorldPoint boss, mark;
};

std::optional<Fight> fight_of(const Level& level, const State& state, const Player& player) {
    const ThingId boss = boss_at_hand(level, state, player);
    if (boss == nothing) return std::nullopt;
    const Vec chicken = box_of(level, state, player.id).centre();
    const Attacking now = state_of(state, boss).attacking;
    const bool aims = now.stage == Attacking::Tell || now.stage == Attacking::Strike;
    return Fight{in_pixels(box_of(level, state, boss).centre() - chicken),
                 in_pixels(aims ? now.mark - chicken : Vec{})};
}

}  // namespace

Camera::Camera(const Level& level, const State& state, const Player& player)
    : bounds_(level.bounds),
      magnification_(static_cast<float>(level.zoom) / whole),
      least_zoom_(is_one_screen(bounds_) && has_a_boss(level) ? least_arena_zoom : least_play_zoom) {
    const WorldPoint chicken = in_pixels(box_of(level, state, player.id).centre());
    const WorldPoint boss = fight_of(level, state, player).value_or(Fight{}).boss;
    before_ = now_ = {{chicken.x, chicken.x, 0, boss.x}, {chicken.y, chicken.y, 0, boss.y}};
}

void Camera::follow(const Level& level, const State& state, const Player& player) {
    const WorldPoint chicken = in_pixels(box_of(level, state, player.id).centre());
    WorldPoint velocity = in_pixels(velocity_of(level, state, player.id));
    // Following every jump would bob the view; a long fall is worth looking down for.
    if (level.mode == Mode::Platform) velocity.y = std::max(0.0, velocity.y - to_pixels(level.tuning.jump)) * 3;
    const std::optional<Fight> fight = fight_of(level, state, player);
    if (fight) velocity = {};

    before_ = now_;
    const auto follow_axis = [](Aim& aim, double& wanted_lead, double target, double speed, double usual) {
        const double reach = most_lead * usual, lag = most_lag * usual;
        wanted_lead = std::lerp(wanted_lead, std::clamp(speed * lead_ticks, -reach, reach), lead_ease);
        aim.chicken = target;
        aim.trailing = std::clamp(std::lerp(aim.trailing, target, follow_ease), target - lag, target + lag);
        aim.lead = std::lerp(aim.lead, wanted_lead, follow_ease);
    };
    follow_axis(now_.x, wanted_lead_.x, chicken.x, velocity.x, usual_w);
    follow_axis(now_.y, wanted_lead_.y, chicken.y, velocity.y, usual_h);

    const auto watch = [](Aim& aim, double boss, double mark) {
        aim.boss = std::lerp(aim.boss, boss, boss_ease);
        aim.mark = std::lerp(aim.mark, mark, mark_ease);
    };
    const Fight seen = fight.value_or(Fight{});
    watch(now_.x, seen.boss.x, seen.mark.x);
    watch(now_.y, seen.boss.y, seen.mark.y);
}

View Camera::view(float between, Rect area) const {
    const float zoom = std::max(1.F, std::round(zoom_for(bounds_, area, least_zoom_) * magnification_ * 16)) / 16;
    const auto centre_on = [&](Axis axis, Aim before, Aim now, double extent, double usual) {
        const double low = to_pixels(bounds_.low(axis)) + extent / 2, high = to_pixels(bounds_.high(axis)) - extent / 2;
        if (low >= high) return (low + high) / 2;
        const auto centre_of = [&](Aim aim) {
            // A narrow view looks further ahead, to give as much warning as it can.
            double wanted = aim.trailing + aim.lead * std::clamp(usual / extent, 1.0, 2.0) + aim.boss / 2;
            // What matters most comes last.
            for (const double kept : {aim.chicken + aim.mark, aim.chicken})
                wanted = std::clamp(wanted, kept - most_lag * extent, kept + most_lag * extent);
            return std::clamp(wanted, low, high);
        };
        return std::lerp(centre_of(before), centre_of(now), static_cast<double>(between));
    };
    return centred_view({centre_on(Axis::X, before_.x, now_.x, area.w / zoom, usual_w),
                         centre_on(Axis::Y, before_.y, now_.y, area.h / zoom, usual_h)},
                        zoom, area);
}

}  // namespace coop
