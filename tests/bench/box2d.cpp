#include <box2d/box2d.h>

#include "bench/contenders.hpp"

namespace coop::bench {
namespace {

b2Vec2 in_metres(Vec v, float pixels_per_metre) {
    return (1 / (pixel * pixels_per_metre)) * b2Vec2(static_cast<float>(v.x), static_cast<float>(v.y));
}

/// Box2D keeps each box in a tree under a fatter one, and reports the fat pairs of only those that have left theirs.
/// So, as in its own contact manager, the other fat pairs are kept from tick to tick.
class Box2dTree : public Finder {
public:
    /// The fattening is 0.1 m all round, and four times the motion that it is told of.
    Box2dTree(const Scene& scene, float pixels_per_metre, float look_ahead)
        : scale_(pixels_per_metre), look_ahead_(look_ahead / b2_aabbMultiplier), movers_(scene.movers) {
        proxies_.reserve(scene.boxes.size());
        for (const Box box : scene.boxes) {
            Proxy& proxy = proxies_.emplace_back(Proxy{.corner = box.corner()});
            proxy.id = tree_.CreateProxy(bounds_of(box), &proxy);
        }
        moved_.resize(proxies_.size());
        tree_.UpdatePairs(this);
    }

    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        for (std::size_t n = 0; n < movers_; ++n) {
            Proxy& proxy = proxies_[n];
            const b2AABB bounds = bounds_of(boxes[n]);
            moved_[n] = tree_.GetFatAABB(proxy.id).Contains(bounds) ? 0 : 1;
            if (moved_[n] != 0) {
                const b2Vec2 motion = in_metres(boxes[n].corner() - proxy.corner, scale_);
                tree_.MoveProxy(proxy.id, bounds, look_ahead_ * share_of_look_ahead(n, tick_) * motion);
            }
            proxy.corner = boxes[n].corner();
        }
        ++tick_;
        std::erase_if(fat_pairs_, [&](Pair pair) { return (moved_[pair.a] | moved_[pair.b]) != 0; });
        tree_.UpdatePairs(this);
        for (const Pair pair : fat_pairs_) {
            if (overlaps(boxes[pair.a], boxes[pair.b])) pairs.push_back(pair);
        }
    }

    /// Called by `UpdatePairs`.
    void AddPair(void* a, void* b) {
        const auto index = [&](void* proxy) {
            return static_cast<std::uint32_t>(static_cast<Proxy*>(proxy) - proxies_.data());
        };
        if (const Pair pair = pair_of(index(a), index(b)); pair.a < movers_) fat_pairs_.push_back(pair);
    }

private:
    struct Proxy {
        int id = 0;
        Vec corner;
    };
    b2AABB bounds_of(Box box) const {
        return {in_metres(box.corner(), scale_), in_metres(box.corner() + box.size(), scale_)};
    }

    float scale_, look_ahead_;
    std::size_t movers_;
    int tick_ = 0;
    b2BroadPhase tree_;
    std::vector<Proxy> proxies_;
    std::vector<std::uint8_t> moved_;
    std::vector<Pair> fat_pairs_;
};

}  // namespace

void add_box2d(const Scene& scene, std::vector<Contender>& contenders) {
    for (const int ticks : {12, 24, 48}) {
        contenders.push_back({"box2d", std::to_string(ticks) + " ticks ahead",
                              std::make_unique<Box2dTree>(scene, 16.F, static_cast<float>(ticks))});
    }
}

std::function<void()> box2d_world(const Level& level) {
    constexpr float scale = 32;
    const auto world = std::make_shared<b2World>(b2Vec2_zero);
    world->SetContinuousPhysics(false);
    b2FixtureDef fixture;
    fixture.density = fixture.restitution = 1;
    fixture.friction = fixture.restitutionThreshold = 0;

    const b2Vec2 far = in_metres(level.bounds.size(), scale);
    const std::array<b2Vec2, 4> corners{{{0, 0}, {0, far.y}, far, {far.x, 0}}};
    b2ChainShape edges;
    edges.CreateLoop(corners.data(), 4);
    fixture.shape = &edges;
    b2BodyDef body;
    world->CreateBody(&body)->CreateFixture(&fixture);

    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    for (const Thing& ball : level.things) {
        const b2Vec2 half = 0.5F * in_metres(ball.box.size(), scale);
        b2PolygonShape shape;
        shape.SetAsBox(half.x, half.y);
        fixture.shape = &shape;
        body.position = in_metres(ball.box.centre(), scale);
        body.linearVelocity = float{ticks_per_second} * in_metres({ball.vx, ball.vy}, scale);
        world->CreateBody(&body)->CreateFixture(&fixture);
    }
    return [world] { world->Step(1.F / ticks_per_second, 2, 1); };
}

}  // namespace coop::bench
