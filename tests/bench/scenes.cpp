#include "bench/scenes.hpp"

#include <memory>

#include "collision/dice.hpp"
#include "game/step.hpp"

namespace coop::bench {
namespace {

constexpr Fixed eighth = pixel / 8;
constexpr Fixed room_each = px(50);

Fixed pick(Dice& dice, Fixed low, Fixed high) { return dice.between(low / eighth, high / eighth) * eighth; }
Vec pick_size(Dice& dice, Fixed low, Fixed high) { return {pick(dice, low, high), pick(dice, low, high)}; }
Vec pick_velocity(Dice& dice) { return pick_size(dice, px(-4), px(4)); }

int columns_for(int count) { return static_cast<int>(square_root(count - 1) + 1); }

Box world_for(int count) {
    const auto side = static_cast<Fixed>(square_root(std::int64_t{count} * room_each * room_each)) / pixel * pixel;
    return {0, 0, side, side};
}

/// Boxes that pass through each other, and turn back at the edges of their pens.
class Drifters {
public:
    void add(Vec size, Box pen) {
        const Vec corner{pick(dice, pen.x, pen.right() - size.x), pick(dice, pen.y, pen.bottom() - size.y)};
        boxes_.push_back({corner.x, corner.y, size.x, size.y});
        velocities_.push_back(pick_velocity(dice));
        pens_.push_back(pen);
    }
    void add(int count, Fixed smallest, Fixed largest, Box pen) {
        for (int n = 0; n < count; ++n) add(pick_size(dice, smallest, largest), pen);
    }

    Scene scene(std::string name) const {
        const auto advance = [velocities = velocities_, pens = pens_](std::vector<Box>& boxes) mutable {
            for (std::size_t n = 0; n < pens.size(); ++n) {
                for (const Axis axis : axes) {
                    Fixed& speed = velocities[n][axis];
                    if (!contains(pens[n], boxes[n] + along(axis, speed))) speed = -speed;
                }
                boxes[n] = boxes[n] + velocities[n];
            }
        };
        return {std::move(name), boxes_, boxes_.size(), advance};
    }

    Dice dice{1};

private:
    std::vector<Box> boxes_, pens_;
    std::vector<Vec> velocities_;
};

Scene uniform(int count) {
    Drifters drifters;
    drifters.add(count, px(16), px(32), world_for(count));
    return drifters.scene("uniform-" + std::to_string(count));
}

Scene clustered() {
    Drifters drifters;
    for (int n = 0; n < 1000; ++n) {
        drifters.add(9, px(4), px(8), {px(9600), px(9600), px(800), px(800)});
        drifters.add(1, px(4), px(8), {0, 0, px(20'000), px(20'000)});
    }
    return drifters.scene("clustered");
}

Scene mixed() {
    Drifters drifters;
    for (int n = 0; n < 100; ++n) {
        drifters.add(99, px(16), px(32), world_for(10'000));
        drifters.add({px(1000), px(16)}, world_for(10'000));
    }
    return drifters.scene("mixed");
}

/// 9,000 tiles of 32 px, at random places on a map and in its order.
Scene tiled_level() {
    const Box world = world_for(10'000);
    Drifters drifters;
    drifters.add(1000, px(16), px(32), world);
    Scene scene = drifters.scene("level");
    const int columns = world.w / px(32);
    for (int place = 0, wanted = 9000; wanted > 0; ++place) {
        if (drifters.dice.between(1, columns * columns - place) > wanted) continue;
        scene.boxes.push_back({place % columns * px(32), place / columns * px(32), px(32), px(32)});
        --wanted;
    }
    return scene;
}

Scene sparse() {
    Drifters drifters;
    for (int island = 0; island < 100; ++island) {
        drifters.add(100, px(16), px(32), placed(world_for(100), pick_size(drifters.dice, 0, px(999'500))));
    }
    return drifters.scene("sparse");
}

}  // namespace

std::vector<Scene> pair_scenes() {
    return {uniform(200), uniform(1000), uniform(10'000), uniform(100'000),
            clustered(),  mixed(),       tiled_level(),   sparse()};
}

Level ball_level(int balls) {
    const int columns = columns_for(balls + 1);
    Level level{.goal = Goal::None, .bounds = {0, 0, columns * room_each, columns * room_each}};
    Dice dice(1);
    for (int n = 0; n <= balls; ++n) {
        Thing thing = default_thing(n == 0 ? Kind::Chicken : Kind::Ball, level.tile);
        const Vec size = pick_size(dice, px(16), px(32)), velocity = n == 0 ? Vec{} : pick_velocity(dice);
        thing.box = Box{n % columns * room_each, n / columns * room_each, size.x, size.y} + pick_size(dice, 0, px(18));
        thing.vx = velocity.x;
        thing.vy = velocity.y;
        thing.harmless = 1;
        level.things.push_back(thing);
    }
    prepare(level);
    return level;
}

Scene ball_scene(int balls) {
    const auto level = std::make_shared<const Level>(ball_level(balls));
    const auto scratch = std::make_shared<Scratch>();
    Scene scene{.name = "balls-" + std::to_string(balls), .movers = level->things.size()};
    scene.advance = [level, scratch, state = start(*level)](std::vector<Box>& boxes) mutable {
        step(*level, state, key::none, *scratch);
        boxes.resize(level->things.size());
        for (ThingId id = 0; id < boxes.size(); ++id) {
            const Box box = box_of(*level, state, id);
            boxes[id] = placed(box, {box.x / eighth * eighth, box.y / eighth * eighth});
        }
    };
    // Until they have left their rows, balls hardly meet.
    for (int tick = 0; tick < 30; ++tick) scene.advance(scene.boxes);
    return scene;
}

}  // namespace coop::bench
