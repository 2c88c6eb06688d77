#include "render/camera.hpp"

namespace coop {
namespace {

constexpr float following_zoom = 1.25F;
constexpr double lead_ticks = 32;   ///< It looks this far into the future,
constexpr double most_lead = 0.22;  ///< but by no more than this share of the view.
constexpr double lead_ease = 0.035, follow_ease = 0.13;
constexpr double most_lag = 0.36;  ///< The chicken is never further than this share of the view from its centre.

float zoom_for(const Level& level) {
    const float fit = whole_view(level.bounds).zoom;
    // In sixteenths, so that a tile is a whole number of pixels.
    return fit >= 1 ? std::floor(fit * 16) / 16 : following_zoom;
}

double towards(double from, double to, double share) { return from + (to - from) * share; }

}  // namespace

Camera::Camera(const Level& level, const State& state, const Player& player)
    : zoom_(zoom_for(level)),
      centre_(kept_in_bounds(level, in_pixels(box_of(level, state, player.id).centre()))),
      before_(centre_) {}

void Camera::follow(const Level& level, const State& state, const Player& player) {
    const WorldPoint chicken = in_pixels(box_of(level, state, player.id).centre());
    WorldPoint velocity = in_pixels(velocity_of(level, state, player.id));
    // Following every jump would bob the view; a long fall is worth looking down for.
    if (level.mode == Mode::Platform) velocity.y = std::max(0.0, velocity.y - to_pixels(level.tuning.jump)) * 3;

    before_ = centre_;
    const auto follow_axis = [](double& centre, double& lead, double target, double speed, double extent) {
        lead = towards(lead, std::clamp(speed * lead_ticks, -most_lead * extent, most_lead * extent), lead_ease);
        centre = std::clamp(towards(centre, target + lead, follow_ease), target - most_lag * extent,
                            target + most_lag * extent);
    };
    follow_axis(centre_.x, lead_.x, chicken.x, velocity.x, screen.w / zoom_);
    follow_axis(centre_.y, lead_.y, chicken.y, velocity.y, screen.h / zoom_);
    centre_ = kept_in_bounds(level, centre_);
}

View Camera::view(float between) const {
    return centred_view({towards(before_.x, centre_.x, between), towards(before_.y, centre_.y, between)}, zoom_);
}

WorldPoint Camera::kept_in_bounds(const Level& level, WorldPoint centre) const {
    const auto keep = [&](double value, Axis axis, double extent) {
        const double low = to_pixels(level.bounds.low(axis)) + extent / 2,
                     high = to_pixels(level.bounds.high(axis)) - extent / 2;
        return low < high ? std::clamp(value, low, high) : (low + high) / 2;
    };
    return {keep(centre.x, Axis::X, screen.w / zoom_), keep(centre.y, Axis::Y, screen.h / zoom_)};
}

}  // namespace coop
