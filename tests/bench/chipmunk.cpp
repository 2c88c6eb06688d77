#include <chipmunk/chipmunk.h>

#include "bench/contenders.hpp"

namespace coop::bench {
namespace {

cpVect vect(Vec v) { return cpv(to_pixels(v.x), to_pixels(v.y)); }

cpBB bounds_of(Box box) {
    return cpBBNew(to_pixels(box.left()), to_pixels(box.top()), to_pixels(box.right()), to_pixels(box.bottom()));
}

/// One of Chipmunk's spatial indexes for the movers, and another for the still boxes, as in its own spaces.
class ChipmunkIndex : public Finder {
public:
    /// A hash with cells of `cell` px if that is given, or else a tree.
    ChipmunkIndex(const Scene& scene, int cell, int look_ahead) : movers_(scene.movers) {
        const auto bounds = [](void* item) { return bounds_of(static_cast<Item*>(item)->box); };
        const auto make = [&](std::size_t count, cpSpatialIndex* still) {
            return cell > 0 ? cpSpaceHashNew(cell, static_cast<int>(4 * count + 1), bounds, still)
                            : cpBBTreeNew(bounds, still);
        };
        still_ = make(scene.boxes.size() - movers_, nullptr);
        moving_ = make(movers_, still_);
        if (cell == 0) {
            // The tree fattens a box by a tenth of this.
            cpBBTreeSetVelocityFunc(moving_, [](void* item) { return static_cast<Item*>(item)->velocity; });
            velocity_scale_ = 10 * look_ahead;
        }
        for (std::uint32_t n = 0; n < scene.boxes.size(); ++n) items_.push_back({scene.boxes[n], {}, n});
        // In the order of a map, tiles would make a lopsided tree.
        for (std::size_t n = 0; n < items_.size(); ++n) {
            Item& item = items_[n * 1'000'003 % items_.size()];
            cpSpatialIndexInsert(item.index < movers_ ? moving_ : still_, &item, item.index);
        }
    }
    ChipmunkIndex(const ChipmunkIndex&) = delete;
    ChipmunkIndex& operator=(const ChipmunkIndex&) = delete;
    ~ChipmunkIndex() override {
        cpSpatialIndexFree(moving_);
        cpSpatialIndexFree(still_);
    }

    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        for (std::size_t n = 0; n < movers_; ++n) {
            const Vec motion = boxes[n].corner() - items_[n].box.corner();
            items_[n].velocity = cpvmult(vect(motion), velocity_scale_ * double{share_of_look_ahead(n, tick_)});
            items_[n].box = boxes[n];
        }
        ++tick_;
        const auto test = [](void* first, void* second, cpCollisionID id, void* found) {
            const Item &a = *static_cast<Item*>(first), &b = *static_cast<Item*>(second);
            if (overlaps(a.box, b.box)) static_cast<std::vector<Pair>*>(found)->push_back(pair_of(a.index, b.index));
            return id;
        };
        cpSpatialIndexReindexQuery(moving_, test, &pairs);
    }

private:
    struct Item {
        Box box;
        cpVect velocity;
        std::uint32_t index;
    };

    std::size_t movers_;
    int velocity_scale_ = 0, tick_ = 0;
    std::vector<Item> items_;
    cpSpatialIndex *still_, *moving_;
};

/// A space does not own what is in it.
struct Space {
    Space() = default;
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;
    ~Space() {
        cpSpaceFree(space);
        std::ranges::for_each(shapes, cpShapeFree);
        std::ranges::for_each(bodies, cpBodyFree);
    }

    void add(cpShape* shape) {
        cpShapeSetElasticity(shape, 1);
        shapes.push_back(cpSpaceAddShape(space, shape));
    }

    cpSpace* space = cpSpaceNew();
    std::vector<cpShape*> shapes;
    std::vector<cpBody*> bodies;
};

}  // namespace

void add_chipmunk(const Scene& scene, std::vector<Contender>& contenders) {
    for (const int halves : {2, 4, 6}) {
        const int cell = usual_size(scene) * halves / 2;
        contenders.push_back(
            {"chipmunk-hash", "cell " + std::to_string(cell), std::make_unique<ChipmunkIndex>(scene, cell, 0)});
    }
    for (const int ticks : {6, 12, 24}) {
        contenders.push_back({"chipmunk-tree", std::to_string(ticks) + " ticks ahead",
                              std::make_unique<ChipmunkIndex>(scene, 0, ticks)});
    }
}

std::function<void()> chipmunk_space(const Level& level) {
    const auto world = std::make_shared<Space>();
    cpSpaceSetIterations(world->space, 2);
    cpSpaceUseSpatialHash(world->space, 64, 4 * static_cast<int>(level.things.size()));
    const Box area = level.bounds;
    for (const Vec side : {Vec{area.w, 0}, Vec{-area.w, 0}, Vec{0, area.h}, Vec{0, -area.h}}) {
        const Box wall = intersection(area + side, grown(area, px(32)));
        world->add(cpBoxShapeNew2(cpSpaceGetStaticBody(world->space), bounds_of(wall), 0));
    }
    for (const Thing& ball : level.things) {
        cpBody* body = world->bodies.emplace_back(cpSpaceAddBody(world->space, cpBodyNew(1, INFINITY)));
        cpBodySetPosition(body, vect(ball.box.centre()));
        cpBodySetVelocity(body, cpvmult(vect({ball.vx, ball.vy}), ticks_per_second));
        world->add(cpBoxShapeNew(body, to_pixels(ball.box.w), to_pixels(ball.box.h), 0));
    }
    return [world] { cpSpaceStep(world->space, 1.0 / ticks_per_second); };
}

}  // namespace coop::bench
