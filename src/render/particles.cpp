#include "render/particles.hpp"

#include "render/palette.hpp"

namespace coop {
namespace {

constexpr std::size_t most_particles = 600;

}  // namespace

float Particles::between(float low, float high) {
    return low + (high - low) * static_cast<float>(random_() % 1024) / 1023;
}

void Particles::burst(const Style& style, WorldPoint at, int count, Colour colour, Point drift) {
    for (int n = 0; n < count && all_.size() < most_particles; ++n) {
        const float way = between(0, 6.283F), speed = style.speed * between(0.35F, 1);
        all_.push_back(
            {style, at, drift + Point{std::cos(way), std::sin(way)} * speed, colour, between(0, 360), between(-9, 9)});
    }
}

void Particles::react(const Level& level, const Event& event) {
    constexpr Style dust{"dust", 11, 1.5F, -0.02F, 0.9F, 20}, sparkle{"sparkle", 11, 2.6F, 0, 0.9F, 24};
    constexpr Style feather{"feather", 12, 4.5F, 0.05F, 0.92F, 70}, confetti{"", 6, 6, 0.09F, 0.96F, 130};
    const WorldPoint thing = in_pixels(event.box.centre()), chicken = in_pixels(event.chicken.centre());
    const WorldPoint feet{chicken.x, to_pixels(event.chicken.bottom()) - 2};
    switch (event.what) {
        case Happened::Jumped: return burst(dust, feet, 4, ink::cream);
        case Happened::Landed: return burst(dust, feet, std::min(9, event.vector.y / px(1.5)), ink::cream);
        case Happened::Bounced: return burst(dust, chicken, 5, ink::white);
        case Happened::Collected:
            return burst(sparkle, thing, level.kind_of(event.thing) == Kind::Coin ? 5 : 14, rgb(0xfff2a8));
        case Happened::Opened:
            return burst(dust, thing, 12, key_colours[static_cast<std::size_t>(level.things[event.thing].colour)]);
        case Happened::Checkpoint:
        case Happened::Appeared: return burst(sparkle, thing, 8, ink::white);
        case Happened::Teleported:
            burst(sparkle, thing, 10, rgb(0xe2c8ff));
            return burst(sparkle, in_pixels(event.chicken.centre() + event.vector), 14, rgb(0xe2c8ff));
        case Happened::Beat: burst(dust, thing, 10, ink::cream); return burst(feather, thing, 5, rgb(0xe08a45));
        case Happened::EggBroke: return burst(dust, thing, 5, ink::gold);
        case Happened::Hurt: return burst(feather, chicken, 16, ink::white, {0, -1});
        case Happened::Won:
            for (std::size_t colour = 0; colour < 5; ++colour)
                burst(confetti, chicken, 22, key_colours[colour], {0, -4});
            return;
        default: return;
    }
}

void Particles::trail(WorldPoint at, Point velocity, Colour colour) {
    burst({"dust", 8, 0.4F, -0.01F, 0.92F, 16}, at, 1, colour, velocity);
}

void Particles::advance() {
    for (Particle& p : all_) {
        p.velocity = p.velocity * p.style.drag + Point{0, p.style.weight};
        p.at = {p.at.x + p.velocity.x, p.at.y + p.velocity.y};
        p.angle += p.spin;
        ++p.age;
    }
    std::erase_if(all_, [](const Particle& p) { return p.age >= p.style.life; });
}

void Particles::draw(Canvas& canvas, const View& view, float between) const {
    for (const Particle& p : all_) {
        const Point at = view.place(p.at) - p.velocity * ((1 - between) * view.zoom);
        const float size = p.style.size * view.zoom;
        const Colour colour = p.colour.faded(2.5F * (1 - static_cast<float>(p.age) / static_cast<float>(p.style.life)));
        if (p.style.sprite.empty()) {
            canvas.fill(around(at, size, 1 + size * std::abs(std::sin(p.angle / 30))), colour);
        } else {
            canvas.sprite(
                {{p.style.sprite}, around(at, size, size), colour, p.style.sprite == "feather" ? p.angle : 0});
        }
    }
}

}  // namespace coop
