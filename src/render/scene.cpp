#include "render/scene.hpp"

#include "collision/angle.hpp"
#include "game/goals.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/looks.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr std::uint32_t most_followers = 12;
constexpr float follower_gap = 19, follower_size = 14;
constexpr Fixed shortest_footstep = px(3), longest_footstep = px(64);
constexpr std::size_t most_footsteps = 100;

bool is_on_its_feet(const Level& level, const State& state) {
    return level.mode == Mode::Walk || state.players[0].grounded;
}

/// Points from the edge of the view to the nearest of the last few coins, or to the open coop, when none is in sight.
void draw_signpost(Canvas& canvas, const View& view, const Frame& frame) {
    constexpr std::uint32_t few = 3;
    const Level& level = frame.level;
    const bool last_coins = level.goal == Goal::Coins && frame.now.coins_left <= few;
    const bool all_beaten = level.goal == Goal::Beat && exit_is_open(level, frame.now);
    if (frame.now.status != Status::Playing || !(last_coins || all_beaten)) return;
    const Kind wanted = last_coins && frame.now.coins_left > 0 ? Kind::Coin : Kind::Exit;
    const Point chicken = frame.place(view, first_chicken).centre();
    std::optional<Point> nearest;
    for (const ThingId id : level.ids(wanted)) {
        if (!is_live(frame.now, id)) continue;
        const Rect there = frame.place(view, id);
        if (there.overlaps(canvas.area)) return;
        const Point way = there.centre() - chicken;
        if (!nearest || std::hypot(way.x, way.y) < std::hypot(nearest->x, nearest->y)) nearest = way;
    }
    if (!nearest) return;
    const Rect rim = canvas.area.grown(-90);
    const Point target = chicken + *nearest, unit = *nearest * (1 / std::hypot(nearest->x, nearest->y));
    const Point at{std::clamp(target.x, rim.x, rim.right()), std::clamp(target.y, rim.y, rim.bottom())};
    canvas.sprite({{"arrow"}, around(at + unit * 32, 30, 30), ink::white, std::atan2(unit.y, unit.x) * 57.296F});
    canvas.sprite(
        {wanted == Kind::Coin ? Art{"coin", 0} : Art{"exit-open"}, around(at, 32, 32), ink::white.faded(0.85F)});
}

constexpr int bounce_ticks = 12;

void pose_in_motion(const Frame& frame, Pose& pose) {
    pose.grounded = frame.level.mode == Mode::Walk || frame.now.players[0].grounded || frame.now.tick == 0;
    pose.flapping = (frame.now.players[0].held & key::up) != 0;
    const Fixed turn =
        wrapped_angle(frame.now.players[0].heading - frame.before.players[0].heading + full_turn / 2) - full_turn / 2;
    pose.heading =
        (static_cast<float>(frame.before.players[0].heading) + static_cast<float>(turn) * frame.between) / degree;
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

Scene::Scene(const Level& level, const State& state)
    : camera(level, state), scenery_(level), popups_(state), tick_(state.tick) {}

void Scene::cut_to(const Level& level, const State& state) {
    camera = Camera(level, state);
    particles_ = {};
    tick_ = state.tick;
    followers_ = {};
    popups_ = ScorePopups(state);
    jolt_ = {};
    squash_ = 0;
    bounces_.clear();
}

void Scene::advance(const Level& level, const State& state, std::span<const Event> events) {
    ++tick_;
    jolt_.age = std::min(jolt_.age + 1, jolt_.ticks);
    squash_ = std::abs(squash_) < 0.02F ? 0 : squash_ * 0.82F;
    std::erase_if(bounces_, [&](const auto& bounce) { return tick_ - bounce.second > bounce_ticks; });
    particles_.advance();
    popups_.advance(level, state, events);
    for (const Event& event : events) {
        react(level, state, event);
        particles_.react(level, event);
    }
    const Keys across = state.players[0].held & (key::left | key::right);
    if (across == key::left || across == key::right) faces_left_ = across == key::left;
    if (is_dashing(level, state.players[0]) && state.players[0].dash_way.x != 0)
        faces_left_ = state.players[0].dash_way.x < 0;
    followers_.follow(level, state, events);
    if (state.status != Status::Playing) return camera.rest();
    leave_trail(level, state);
    camera.follow(level, state);
}

void Scene::jolt(Jolt blow) {
    if (blow.reach >= jolt_.reach * jolt_.left()) jolt_ = blow;
}

void Scene::react(const Level& level, const State& state, const Event& event) {
    if (event.what == Happened::Jumped || event.what == Happened::Flapped) squash_ = -0.2F;
    if (event.what == Happened::Landed) squash_ = std::min(0.3F, static_cast<float>(to_pixels(event.vector.y)) / 36);
    if (event.what == Happened::Hurt || event.what == Happened::PutBack)
        faces_left_ = pointing(state.players[0].heading, pixel).x < 0;
    if (event.what == Happened::Hurt) jolt({8, 18, ink::barn});
    if (event.what == Happened::Vanished && level.kind_of(event.thing) == Kind::Bale) jolt({2, 7});
    if (event.what == Happened::Dazed)
        jolt(is_boss(level.things[event.thing]) ? Jolt{7, 16, ink::white} : Jolt{2.5F, 8});
    if (event.what == Happened::Beat && is_boss(level.things[event.thing])) jolt({14, 50, ink::gold});
    if (event.what == Happened::Threw && level.tuning.recoil > 0) {
        const Box chicken = box_of(level, state, first_chicken);
        const WorldPoint way = in_pixels(pointing(state.players[0].heading, px(2)));
        particles_.puff(in_pixels(chicken.centre() + pointing(state.players[0].heading, chicken.w * 3 / 2)),
                        {static_cast<float>(way.x), static_cast<float>(way.y)});
    }
    if (event.what == Happened::Bounced) {
        squash_ = event.vector.y != 0 ? -0.26F : 0.2F;
        bounces_.emplace_back(event.thing, tick_);
    }
}

void Scene::leave_trail(const Level& level, const State& state) {
    const Box chicken = box_of(level, state, first_chicken);
    if (level.mode == Mode::Fly) {
        if ((state.players[0].held & key::up) == 0 || tick_ % 3 != 0) return;
        const Vec behind = pointing(state.players[0].heading, -chicken.w / 2);
        const WorldPoint push = in_pixels(behind);
        return particles_.trail(in_pixels(chicken.centre() + behind),
                                Point{static_cast<float>(push.x), static_cast<float>(push.y)} * 0.1F, ink::cream);
    }
    const bool running = length(velocity_of(level, state, first_chicken)) > pixel &&
                         (level.mode == Mode::Walk || state.players[0].grounded);
    if (!running || (tick_ % 7 != 0 && !is_dashing(level, state.players[0]))) return;
    const Colour colour = state.players[0].slow < whole ? rgb(0x6b4f38) : ink::cream.faded(0.7F);
    particles_.trail(in_pixels(Vec{chicken.centre().x, chicken.bottom() - px(2)}), {0, -0.3F}, colour);
}

View Scene::view(float between, float density) const {
    View view = camera.view(between);
    if (shake) {
        const double size = jolt_.reach * jolt_.left();
        view.origin = {view.origin.x + size * std::sin(jolt_.age * 2.3),
                       view.origin.y + size * std::cos(jolt_.age * 1.7)};
    }
    return view.snapped(density);
}

void Scene::pose_chicken(const Frame& frame, Pose& pose) const {
    const Player& chicken = frame.now.players[0];
    pose_in_motion(frame, pose);
    pose.faces_left = faces_left_;
    pose.squash = squash_;
    pose.hurt = chicken.hold_ticks > 0 || frame.now.status == Status::Lost;
    if (chicken.invulnerable_ticks > 0)
        pose.tint = ink::white.faded(flashes && chicken.invulnerable_ticks / 10 % 2 == 0 ? 0.9F : 0.55F);
    if (frame.now.status != Status::Won) return;
    pose.velocity = {};
    pose.grounded = true;
    // It goes into the coop.
    if (frame.level.count(Kind::Exit) > 0)
        pose.tint = ink::white.faded(1 - static_cast<float>(tick_ - frame.now.tick) / 14);
}

void Scene::draw(Canvas& canvas, const View& view, const Frame& frame) const {
    const auto adjust = [&](ThingId id, Pose& pose) {
        if (id == first_chicken) pose_chicken(frame, pose);
        for (const auto& [thing, when] : bounces_) {
            if (thing == id) pose.since_hit = tick_ - when;
        }
    };
    scenery_.draw(canvas, view, frame, tick_, adjust, flashes);
    if (frame.now.status != Status::Won || tick_ - frame.now.tick < 14) followers_.draw(canvas, view, frame, tick_);
    if (frame.now.players[0].magnet > 0) {
        const Point centre = frame.place(view, first_chicken).centre();
        for (int n = 0; n < 3; ++n) {
            const float angle = static_cast<float>(tick_ % 3600) * 0.1047F + static_cast<float>(n) * 2.094F;
            const Point at = centre + Point{std::cos(angle), std::sin(angle)} * (26 * view.zoom);
            canvas.sprite({{"sparkle"}, around(at, 11 * view.zoom, 11 * view.zoom), rgb(0xff8a7a)});
        }
    }
    particles_.draw(canvas, view, frame.between);
    popups_.draw(canvas, view);
    draw_signpost(canvas, view, frame);
    draw_sign_text(canvas, view, frame);
    if (!flashes || jolt_.flash.a == 0 || jolt_.left() <= 0.5F) return;
    for (const float width : {12.F, 28.F}) canvas.frame(canvas.area, jolt_.flash.faded(jolt_.left() - 0.5F), width);
}

void Scene::draw_sign_text(Canvas& canvas, const View& view, const Frame& frame) const {
    const Box chicken = box_of(frame.level, frame.now, first_chicken);
    const ThingId id = scenery_.sign_near(frame.level, chicken);
    if (id == nothing || frame.now.status != Status::Playing) return;
    const Thing& sign = frame.level.things[id];
    // The bubble clears the head of a chicken that stands at the sign. Of a large sign, only the near part speaks.
    const Rect speaker = view.place(intersection(sign.box, grown(chicken, px(120))));
    draw_speech(canvas, level_words(frame.level, frame.level.texts[static_cast<std::size_t>(sign.text)]),
                speaker.grown(22 * view.zoom), view.place(chicken));
}

void Scene::draw_ghost(Canvas& canvas, const View& view, const Frame& ghost) const {
    const WorldPoint velocity = in_pixels(velocity_of(ghost.level, ghost.now, first_chicken));
    Pose pose{ghost.level.mode, tick_, {static_cast<float>(velocity.x), static_cast<float>(velocity.y)}};
    pose_in_motion(ghost, pose);
    pose.faces_left = velocity.x < 0;
    pose.tint = rgb(0xcfe0ff).faded(0.45F);
    draw_thing(canvas, ghost.level.chicken(), ghost.place(view, first_chicken), pose);
}

}  // namespace coop
