#include "render/followers.hpp"

#include "game/goals.hpp"

namespace coop {
namespace {

constexpr std::uint32_t most_followers = 12;
constexpr float follower_gap = 19, follower_size = 14;
constexpr Fixed shortest_footstep = px(3), longest_footstep = px(64);
constexpr std::size_t most_footsteps = 100;

bool is_on_its_feet(const Level& level, const State& state) {
    return level.mode == Mode::Walk || state.players[0].grounded;
}

}  // namespace

void Followers::follow(const Level& level, const State& state, std::span<const Event> events) {
    if (level.count(Kind::Chick) == 0) return;
    const Box chicken = box_of(level, state, first_chicken);
    const Vec feet{chicken.centre().x, chicken.bottom()};
    const Fixed stride = steps_.empty() ? shortest_footstep : length(feet - steps_.front().place);
    const bool moved_away = std::ranges::any_of(events, [](const Event& event) {
        return event.what == Happened::Teleported || event.what == Happened::PutBack || event.what == Happened::Hurt;
    });
    if (moved_away || stride > longest_footstep) steps_.clear();
    if (steps_.empty() || stride >= shortest_footstep)
        steps_.insert(steps_.begin(), {feet, is_on_its_feet(level, state)});
    if (steps_.size() > most_footsteps) steps_.pop_back();
}

void Followers::draw(Canvas& canvas, const View& view, const Frame& frame, int tick) const {
    const std::uint32_t count = std::min(most_followers, chicks_rescued(frame.level, frame.now));
    const Rect chicken = frame.place(view, first_chicken);
    const float gap = follower_gap * view.zoom, size = follower_size * view.zoom;
    Point at{chicken.centre().x, chicken.bottom()};
    Pose pose{.mode = frame.level.mode, .grounded = is_on_its_feet(frame.level, frame.now)};
    // The newest footstep may still be ahead of the chicken, which is drawn between two ticks.
    std::size_t next = 1;
    for (std::uint32_t n = 0; n < count; ++n) {
        float to_go = n == 0 ? gap / 2 + chicken.w * 0.7F : gap;
        for (; next < steps_.size(); ++next) {
            const Point way = view.place(steps_[next].place) - at;
            const float distance = std::hypot(way.x, way.y);
            if (way.x != 0) pose.faces_left = way.x > 0;
            pose.grounded = steps_[next].grounded;
            const float stretch = std::min(distance, to_go);
            if (distance > 0) at = at + way * (stretch / distance);
            to_go -= stretch;
            if (to_go <= 0) break;
        }
        // Where the footsteps run out, the rest huddle close, so as to stay out of walls.
        at.x += to_go * (pose.faces_left ? 0.4F : -0.4F);
        pose.tick = tick + 11 * static_cast<int>(most_followers - n);
        const float flutter = pose.grounded ? 0 : 2 * view.zoom * wave(pose, 40);
        draw_thing(canvas, {.kind = Kind::Chick}, {at.x - size / 2, at.y - size + flutter, size, size}, pose);
    }
}

}  // namespace coop
