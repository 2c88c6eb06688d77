#include "render/scene.hpp"

#include "collision/angle.hpp"
#include "game/goals.hpp"
#include "game/parts/rivals.hpp"
#include "render/level_words.hpp"
#include "render/looks.hpp"
#include "render/notice.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr std::uint32_t most_followers = 12;
constexpr float follower_gap = 19, follower_size = 14;
constexpr Fixed shortest_footstep = px(3), longest_footstep = px(64);
constexpr std::size_t most_footsteps = 100;

bool is_on_its_feet(const Level& level, const Player& player) { return level.mode == Mode::Walk || player.grounded; }

/// Points from the edge of the view to the nearest of the last few coins, or to the open coop, when none is in sight.
void draw_signpost(Canvas& canvas, const View& view, const Frame& frame) {
    constexpr std::uint32_t few = 3;
    const Level& level = frame.level;
    const bool last_coins = level.goal == Goal::Coins && frame.now.coins_left <= few;
    const bool earned = (level.goal == Goal::Beat || level.goal == Goal::Score) && exit_is_open(level, frame.now);
    if (frame.now.status != Status::Playing || !(last_coins || earned)) return;
    const Kind wanted = last_coins && frame.now.coins_left > 0 ? Kind::Coin : Kind::Exit;
    Point from;
    for (const Rect chicken : frame.place_chickens(view))
        from = from + chicken.centre() * (1 / static_cast<float>(frame.now.players.size()));
    std::optional<Point> nearest;
    for (const ThingId id : level.ids(wanted)) {
        if (!is_live(frame.now, id) || (wanted == Kind::Coin && !is_needed(level, id))) continue;
        const Rect there = frame.place(view, id);
        if (there.overlaps(canvas.area)) return;
        const Point way = there.centre() - from;
        if (!nearest || std::hypot(way.x, way.y) < std::hypot(nearest->x, nearest->y)) nearest = way;
    }
    if (!nearest) return;
    const Rect rim = canvas.area.grown(canvas.is_small() ? -60 : -90);
    const Point target = from + *nearest, unit = *nearest * (1 / std::hypot(nearest->x, nearest->y));
    const Point at{std::clamp(target.x, rim.x, rim.right()), std::clamp(target.y, rim.y, rim.bottom())};
    canvas.sprite({{"arrow"}, around(at + unit * 32, 30, 30), ink::white, std::atan2(unit.y, unit.x) * 57.296F});
    canvas.sprite(
        {wanted == Kind::Coin ? Art{"coin", 0} : Art{"exit-open"}, around(at, 32, 32), ink::white.faded(0.85F)});
}

constexpr int bounce_ticks = 12;

void pose_in_motion(const Frame& frame, const Player& player, Pose& pose) {
    const Fixed was_heading = frame.before.players[player.id].heading;
    pose.grounded = is_on_its_feet(frame.level, player) || frame.now.tick == 0;
    pose.flapping = (player.held & key::up) != 0;
    const Fixed turn = wrapped_angle(player.heading - was_heading + full_turn / 2) - full_turn / 2;
    pose.heading = (static_cast<float>(was_heading) + static_cast<float>(turn) * frame.between) / degree;
}

}  // namespace

void Followers::follow(const Level& level, const State& state, const Player& player, std::span<const Event> events) {
    if (level.count(Kind::Chick) == 0) return;
    const Box chicken = box_of(level, state, player.id);
    const Vec feet{chicken.centre().x, chicken.bottom()};
    const Fixed stride = steps_.empty() ? shortest_footstep : length(feet - steps_.front().place);
    const bool moved_away =
        std::ranges::any_of(events, [&](const Event& event) { return event.player == player.id && is_a_leap(event); });
    if (moved_away || stride > longest_footstep) steps_.clear();
    if (steps_.empty() || stride >= shortest_footstep)
        steps_.insert(steps_.begin(), {feet, is_on_its_feet(level, player)});
    if (steps_.size() > most_footsteps) steps_.pop_back();
}

void Followers::draw(Canvas& canvas, const View& view, const Frame& frame, const Player& player, int tick) const {
    const auto players = static_cast<std::uint32_t>(frame.now.players.size());
    const std::uint32_t share = (chicks_rescued(frame.level, frame.now) + players - 1 - player.id) / players;
    const std::uint32_t count = std::min(most_followers, share);
    const Rect chicken = frame.place(view, player.id);
    const float gap = follower_gap * view.zoom, size = follower_size * view.zoom;
    Point at{chicken.centre().x, chicken.bottom()};
    Pose pose{.mode = frame.level.mode, .grounded = is_on_its_feet(frame.level, player)};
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
    : camera(level, state), scenery_(level), popups_(state), tick_(state.tick), stances_(state.players.size()) {}

void Scene::cut_to(const Level& level, const State& state) {
    camera = Camera(level, state);
    particles_ = {};
    tick_ = state.tick;
    marks_ = {};
    popups_ = ScorePopups(state);
    jolt_ = {};
    for (Stance& stance : stances_) stance = {.faces_left = stance.faces_left};
    bounces_.clear();
}

void Scene::advance(const Level& level, const State& state, std::span<const Event> events) {
    ++tick_;
    jolt_.age = std::min(jolt_.age + 1, jolt_.ticks);
    for (Stance& stance : stances_) stance.squash = std::abs(stance.squash) < 0.02F ? 0 : stance.squash * 0.82F;
    std::erase_if(bounces_, [&](const auto& bounce) { return tick_ - bounce.second > bounce_ticks; });
    particles_.advance();
    popups_.advance(level, state, events);
    for (const Event& event : events) {
        react(level, state, event);
        if (event.player != nothing) animate(level, state, state.players[event.player], event);
        particles_.react(level, event);
    }
    for (const Player& player : state.players) {
        bool& faces_left = stances_[player.id].faces_left;
        const Keys across = player.held & (key::left | key::right);
        if (across == key::left || across == key::right) faces_left = across == key::left;
        if (is_dashing(level, player) && player.dash_way.x != 0) faces_left = player.dash_way.x < 0;
        if (state.status == Status::Playing) leave_trail(level, state, player);
        stances_[player.id].followers.follow(level, state, player, events);
    }
    marks_.advance(level, state, events);
    if (state.status != Status::Playing) return camera.rest();
    camera.follow(level, state);
}

void Scene::jolt(Jolt blow) {
    if (blow.reach >= jolt_.reach * jolt_.left()) jolt_ = blow;
}

void Scene::react(const Level& level, const State& state, const Event& event) {
    // One chicken's hurt must not shake another's aim.
    if (event.what == Happened::Hurt) jolt({state.players.size() == 1 ? 8.F : 0, 18, ink::barn});
    if (event.what == Happened::Vanished && level.kind_of(event.thing) == Kind::Bale) jolt({2, 7});
    if (event.what == Happened::Dazed)
        jolt(is_boss(level.thing(event.thing)) ? Jolt{7, 16, ink::white} : Jolt{2.5F, 8});
    if (event.what == Happened::Beat && is_boss(level.thing(event.thing))) jolt({14, 50, ink::gold});
    if (event.what == Happened::Collected && level.thing(event.thing).scares > 0) jolt({4, 24, rgb(0x7aa5ff)});
    if (event.what == Happened::Bounced) bounces_.emplace_back(event.thing, tick_);
}

void Scene::animate(const Level& level, const State& state, const Player& player, const Event& event) {
    auto& [squash, faces_left, followers] = stances_[player.id];
    if (event.what == Happened::Jumped || event.what == Happened::Flapped) squash = -0.2F;
    if (event.what == Happened::Landed) squash = std::min(0.3F, static_cast<float>(to_pixels(event.vector.y)) / 36);
    if (event.what == Happened::Bounced) squash = event.vector.y != 0 ? -0.26F : 0.2F;
    if (event.what == Happened::Hurt || event.what == Happened::PutBack)
        faces_left = pointing(player.heading, pixel).x < 0;
    if (event.what == Happened::Threw && level.tuning.recoil > 0) {
        const Box chicken = box_of(level, state, player.id);
        particles_.puff(in_pixels(chicken.centre() + pointing(player.heading, chicken.w * 3 / 2)),
                        offset_in_pixels(pointing(player.heading, px(2))));
    }
}

void Scene::leave_trail(const Level& level, const State& state, const Player& player) {
    const Box chicken = box_of(level, state, player.id);
    if (level.mode == Mode::Fly) {
        if ((player.held & key::up) == 0 || tick_ % 3 != 0) return;
        const Vec behind = pointing(player.heading, -chicken.w / 2);
        return particles_.trail(in_pixels(chicken.centre() + behind), offset_in_pixels(behind) * 0.1F, ink::cream);
    }
    const bool running = length(velocity_of(level, state, player.id)) > pixel && is_on_its_feet(level, player);
    if (!running || (tick_ % 7 != 0 && !is_dashing(level, player))) return;
    const Colour colour = player.slow < whole ? rgb(0x6b4f38) : ink::cream.faded(0.7F);
    particles_.trail(in_pixels(Vec{chicken.centre().x, chicken.bottom() - px(2)}), {0, -0.3F}, colour);
}

View Scene::view(float between, Rect area, float density) const {
    View view = camera.view(between, area);
    if (shake) {
        const double size = jolt_.reach * jolt_.left();
        view.origin = {view.origin.x + size * std::sin(jolt_.age * 2.3),
                       view.origin.y + size * std::cos(jolt_.age * 1.7)};
    }
    return view.snapped(density);
}

void Scene::pose_chicken(const Frame& frame, const Player& player, Pose& pose) const {
    pose_in_motion(frame, player, pose);
    pose.faces_left = stances_[player.id].faces_left;
    pose.squash = stances_[player.id].squash;
    if (!frame.has_several() || frame.seating[player.id] == 0) pose.hat = hat;
    if (has_rivals(frame.level, frame.now)) pose.hat = sole_leader(frame.now) == player.id ? Hat::Crown : Hat::None;
    const Colour feathers = pose.tint = frame.colour_of(player.id);
    pose.hurt = player.hold_ticks > 0 || player.ruffled_ticks > 0 || frame.now.status == Status::Lost;
    if (player.invulnerable_ticks > 0)
        pose.tint = feathers.faded(flashes && player.invulnerable_ticks / 10 % 2 == 0 ? 0.9F : 0.55F);
    if (frame.now.status != Status::Won) return;
    pose.velocity = {};
    pose.grounded = true;
    // It goes into the coop.
    if (frame.level.count(Kind::Exit) > 0)
        pose.tint = feathers.faded(1 - static_cast<float>(tick_ - frame.now.tick) / 14);
}

void Scene::draw(Canvas& canvas, const View& view, const Frame& frame) const {
    const auto adjust = [&](ThingId id, Pose& pose) {
        if (id < frame.now.players.size()) pose_chicken(frame, frame.now.players[id], pose);
        if (frame.level.kind_of(id) == Kind::Egg)
            pose.tint = frame.colour_of(frame.now.eggs[id - frame.level.things.size()].thrower);
        for (const auto& [thing, when] : bounces_) {
            if (thing == id) pose.since_hit = tick_ - when;
        }
    };
    scenery_.draw(canvas, view, frame, tick_, adjust, flashes);
    for (const Player& player : frame.now.players) {
        if (frame.now.status != Status::Won || tick_ - frame.now.tick < 14)
            stances_[player.id].followers.draw(canvas, view, frame, player, tick_);
        if (player.magnet <= 0) continue;
        const Point centre = frame.place(view, player.id).centre();
        for (int n = 0; n < 3; ++n) {
            const float angle = static_cast<float>(tick_ % 3600) * 0.1047F + static_cast<float>(n) * 2.094F;
            const Point at = centre + Point{std::cos(angle), std::sin(angle)} * (26 * view.zoom);
            canvas.sprite({{"sparkle"}, around(at, 11 * view.zoom, 11 * view.zoom), rgb(0xff8a7a)});
        }
    }
    particles_.draw(canvas, view, frame.between);
    ring_the_last_coins(canvas, view, frame, tick_);
    for (const Player& player : frame.now.players) draw_takings(canvas, view, frame, player, !popups_.shows_a_bank());
    popups_.draw(canvas, view, frame);
    draw_signpost(canvas, view, frame);
    if (!flashes || jolt_.flash.a == 0 || jolt_.left() <= 0.5F) return;
    for (const float width : {12.F, 28.F}) canvas.frame(canvas.area, jolt_.flash.faded(jolt_.left() - 0.5F), width);
}

void Scene::draw_labels(Canvas& canvas, const View& view, const Frame& frame, Rect area) const {
    marks_.draw(canvas, view, frame, area);
    if (frame.now.status != Status::Playing) return;
    const std::vector<Rect> chickens = frame.place_chickens(view);
    std::vector<ThingId> speaking;
    for (const Player& player : frame.now.players) {
        const Box chicken = box_of(frame.level, frame.now, player.id);
        const ThingId id = scenery_.sign_near(frame.level, frame.now, chicken);
        if (id == nothing || std::ranges::count(speaking, id) > 0) continue;
        speaking.push_back(id);
        const Thing& sign = frame.level.thing(id);
        // The bubble clears the head of a chicken that stands at the sign. Of a large sign, only the near part speaks.
        const Rect speaker = view.place(intersection(sign.box, grown(chicken, px(120))));
        const float headroom =
            frame.has_several() ? player_mark_height(canvas, frame.level, chickens[player.id]) : 22 * view.zoom;
        draw_speech(canvas, level_words(frame.level, frame.level.texts[static_cast<std::size_t>(sign.text)]),
                    speaker.grown(headroom), chickens);
    }
}

void Scene::draw_ghost(Canvas& canvas, const View& view, const Frame& ghost) const {
    for (const Player& player : ghost.now.players) {
        Pose pose{ghost.level.mode, tick_, offset_in_pixels(velocity_of(ghost.level, ghost.now, player.id))};
        pose_in_motion(ghost, player, pose);
        pose.faces_left = pose.velocity.x < 0;
        pose.tint = rgb(0xcfe0ff).faded(0.45F);
        draw_thing(canvas, ghost.level.chicken(), ghost.place(view, player.id), pose);
    }
}

}  // namespace coop
