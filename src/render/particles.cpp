#include "render/particles.hpp"

#include "render/looks.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr std::size_t most_particles = 600;

/// Among this many, a coin's sparkle would only hide the coins that are left.
constexpr std::size_t most_for_a_coin = 60;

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

void Particles::shatter(const Style& style, Box box, int count, Colour colour) {
    const double w = to_pixels(box.w), h = to_pixels(box.h);
    count *= static_cast<int>(std::clamp(w * h / 1024, 1.0, 5.0));
    for (int n = 0; n < count; ++n)
        burst(style, {to_pixels(box.x) + w * between(0, 1), to_pixels(box.y) + h * between(0, 1)}, 1, colour);
}

void Particles::ring(WorldPoint at, float size, Colour colour) {
    burst({"ring", size, 0, 0, 0, 14, false, size / 6}, at, 1, colour);
}

void Particles::react_to_solid(const Thing& thing, const Event& event) {
    constexpr Style cloud{"dust", 13, 1.2F, -0.02F, 0.9F, 18}, straw{"straw", 13, 5, 0.08F, 0.91F, 50, true};
    constexpr Style pebble{"pebble", 9, 1.6F, 0.22F, 0.97F, 30, true}, grit{"pebble", 5, 0.8F, 0.14F, 0.97F, 22};
    if (event.what == Happened::Cracked) return shatter(grit, event.box, 4, ink::white);
    if (!has(thing.kind, Solid) || thing.kind == Kind::Wall) return shatter(cloud, event.box, 1, ink::white);
    if (thing.kind == Kind::Gate)
        return shatter(cloud, event.box, 4, key_colours[static_cast<std::size_t>(thing.colour)]);
    shatter(cloud, event.box, 4, ink::straw);
    if (event.what == Happened::Reappeared) return;
    thing.kind == Kind::Bale ? shatter(straw, event.box, 18, ink::white) : shatter(pebble, event.box, 8, ink::white);
}

void Particles::react_to_hit(const Thing& enemy, const Event& event) {
    constexpr Style cloud{"dust", 11, 1.5F, -0.02F, 0.9F, 20}, smoke{"dust", 38, 3, -0.04F, 0.93F, 55};
    constexpr Style fur{"feather", 12, 4.5F, 0.05F, 0.92F, 70, true}, star{"star", 15, 8, 0.06F, 0.92F, 40, true};
    const WorldPoint centre = in_pixels(event.box.centre());
    // While the fight goes on, the pieces are few enough not to hide the chicken.
    const bool beaten = event.what == Happened::Beat;
    shatter(cloud, event.box, beaten ? 10 : 2, ink::cream);
    shatter(fur, event.box, beaten ? 5 : 2, rgb(0xe08a45));
    if (!is_boss(enemy)) return;
    if (beaten) shatter(smoke, event.box, 5, ink::cream);
    if (beaten) burst({"crown", 36, 1, 0.2F, 0.98F, 80, true}, centre, 1, ink::white, {0, -7});
    burst(star, centre, beaten ? 30 : 8, ink::white);
    ring(centre, beaten ? 110 : 60, ink::white);
}

void Particles::react(const Level& level, const Event& event) {
    constexpr Style dust{"dust", 11, 1.5F, -0.02F, 0.9F, 20}, sparkle{"sparkle", 11, 2.6F, 0, 0.9F, 24};
    constexpr Style feather{"feather", 12, 4.5F, 0.05F, 0.92F, 70, true}, confetti{"", 6, 6, 0.09F, 0.96F, 130};
    const WorldPoint thing = in_pixels(event.box.centre()), chicken = in_pixels(event.chicken.centre());
    const WorldPoint feet{chicken.x, to_pixels(event.chicken.bottom()) - 2};
    switch (event.what) {
        case Happened::Jumped: return burst(dust, feet, 4, ink::cream);
        case Happened::Landed: return burst(dust, feet, std::min(9, event.vector.y / px(1.5)), ink::cream);
        case Happened::Bounced: return burst(dust, chicken, 5, ink::white);
        case Happened::Collected:
            if (level.kind_of(event.thing) == Kind::Coin && all_.size() >= most_for_a_coin) return;
            // In a shower of coins, a sparkle each is plenty and leaves room for the rest.
            if (level.has(event.thing, Moves) || is_emitted(event.thing))
                return burst(sparkle, thing, 1, rgb(0xfff2a8));
            return burst(sparkle, thing, level.kind_of(event.thing) == Kind::Coin ? 5 : 14, rgb(0xfff2a8));
        case Happened::Opened:
            return burst(dust, thing, 12, key_colours[static_cast<std::size_t>(level.thing(event.thing).colour)]);
        case Happened::Checkpoint:
        case Happened::Appeared: return burst(sparkle, thing, level.thing(event.thing).trail > 0 ? 2 : 8, ink::white);
        case Happened::WentHome: return burst(dust, thing, 8, ink::cream);
        case Happened::Banked:
            ring(thing, 20 + 10 * static_cast<float>(event.vector.y), ink::gold);
            return burst(confetti, thing, 8 * event.vector.y, ink::gold, {0, -3});
        case Happened::Teleported:
            burst(sparkle, thing, 10, rgb(0xe2c8ff));
            return burst(sparkle, in_pixels(event.chicken.centre() + event.vector), 14, rgb(0xe2c8ff));
        case Happened::Dazed:
        case Happened::Beat: return react_to_hit(level.thing(event.thing), event);
        case Happened::Cracked:
        case Happened::Vanished:
        case Happened::Reappeared: return react_to_solid(level.thing(event.thing), event);
        case Happened::Flipped:
            return ring(thing, 22, key_colours[static_cast<std::size_t>(level.thing(event.thing).colour)]);
        case Happened::Dashed:
            return burst(dust, feet, 7, ink::cream,
                         Point{static_cast<float>(event.vector.x), static_cast<float>(event.vector.y)} * -1.5F);
        case Happened::DashReady: return ring(chicken, 18, rgb(0xffe14d));
        case Happened::Flapped:
            burst(dust, feet, 5, ink::white, {0, 1.5F});
            return burst(feather, feet, 2, ink::white, {0, 2});
        case Happened::PutBack: return burst(sparkle, chicken, 8, ink::white);
        case Happened::ShotBroke: return burst(dust, thing, 1, ink::cream);
        case Happened::Attacked:
        case Happened::AttackEnded: return burst(dust, {thing.x, to_pixels(event.box.bottom())}, 8, ink::cream);
        case Happened::Parried: ring(thing, 30, ink::mist); return burst(sparkle, thing, 6, ink::white);
        case Happened::EggBroke: return burst(dust, thing, 5, ink::gold);
        case Happened::Knocked: ring(chicken, 30, ink::gold); return burst(feather, chicken, 10, ink::white, {0, -1});
        case Happened::Hurt: ring(chicken, 36, rgb(0xff5a48)); return burst(feather, chicken, 22, ink::white, {0, -1});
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

void Particles::puff(WorldPoint at, Point velocity) {
    burst({"dust", 14, 1.3F, 0, 0.86F, 16}, at, 6, ink::white, velocity);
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
            // One that grows is rasterised once, at its middle size, and not at each size in turn.
            const float shown = size + p.style.growth * static_cast<float>(p.age) * view.zoom;
            const float natural = size + p.style.growth * static_cast<float>(p.style.life) * view.zoom / 2;
            canvas.sprite({.art = {p.style.sprite},
                           .to = around(at, shown, shown),
                           .tint = colour,
                           .angle = p.style.tumbles ? p.angle : 0,
                           .natural = {natural, natural}});
        }
    }
}

}  // namespace coop
