#pragma once

#include "game/events.hpp"
#include "render/camera.hpp"
#include "render/hats.hpp"
#include "render/particles.hpp"
#include "render/player_marks.hpp"
#include "render/scenery.hpp"
#include "render/score_chase.hpp"

namespace coop {

/// Rescued chicks follow in a chicken's footsteps, and several chickens share them out. They are only a picture.
class Followers {
public:
    /// Call after each tick. If the chicken has jumped to another place, the chicks come with it.
    void follow(const Level& level, const State& state, const Player& player, std::span<const Event> events);
    void draw(Canvas& canvas, const View& view, const Frame& frame, const Player& player, int tick) const;

private:
    struct Footstep {
        Vec place;
        bool grounded;
    };
    std::vector<Footstep> steps_;  ///< The newest is first.
};

/// The render stage: a level in motion, with its camera, particles and animation. It listens to ticks and changes no
/// game state.
class Scene {
public:
    Scene(const Level& level, const State& state);

    /// Call after each tick. Once the game has ended, keep calling it with no events to let the confetti fall.
    void advance(const Level& level, const State& state, std::span<const Event> events);

    /// Starts afresh at `state`, after a restart or a jump in time.
    void cut_to(const Level& level, const State& state);

    /// The view that fills `area`, on a canvas of that density.
    View view(float between, Rect area, float density) const;
    void draw(Canvas& canvas, const View& view, const Frame& frame) const;

    /// The players' marks, within `area`, and the words of each sign that a chicken is at. Call it after whatever must
    /// not lie over them.
    void draw_labels(Canvas& canvas, const View& view, const Frame& frame, Rect area) const;

    /// Another run's chickens, seen through.
    void draw_ghost(Canvas& canvas, const View& view, const Frame& ghost) const;

    /// Whether anything would still change with the game at a standstill.
    bool is_settling() const { return !particles_.empty() || jolt_.age < jolt_.ticks; }

    Camera camera;
    bool shake = true, flashes = true;
    Hat hat = Hat::None;  ///< For a chicken that is alone, or else for that of the first seat.

private:
    /// A blow that shakes the view and flashes its rim, fading over `ticks`.
    struct Jolt {
        float reach = 0;
        int ticks = 0;
        Colour flash{0, 0, 0, 0};
        int age = 0;

        float left() const { return age < ticks ? 1 - static_cast<float>(age) / static_cast<float>(ticks) : 0; }
    };

    /// How a chicken is drawn, beyond what the state says.
    struct Stance {
        float squash = 0;
        bool faces_left = false;
        Followers followers;
    };

    void react(const Level& level, const State& state, const Event& event);
    void animate(const Level& level, const State& state, const Player& player, const Event& event);
    /// A weaker blow does not cut a stronger one short.
    void jolt(Jolt blow);
    void leave_trail(const Level& level, const State& state, const Player& player);
    void pose_chicken(const Frame& frame, const Player& player, Pose& pose) const;

    Scenery scenery_;
    Particles particles_;
    PlayerMarks marks_;
    ScorePopups popups_;
    int tick_ = 0;
    Jolt jolt_;
    std::vector<Stance> stances_;                   ///< By player.
    std::vector<std::pair<ThingId, int>> bounces_;  ///< What a chicken bounced off lately, and when.
};

}  // namespace coop
